import type { Group } from '@common/schemas/groups';
import type { CreatePostInput, Post } from '@common/schemas/posts';
import type { Section, SectionInput } from '@common/schemas/sections';
import { ok, type Client, type Member } from './client';
import { createPost } from './content';

let made = 0;

export function membershipPath(group: { id: number }, { user }: Member): string {
  return `/api/groups/${group.id}/members/${user.id}`;
}

export async function createGroupOf(admin: Client, members: Member[] = []): Promise<Group> {
  const group = await ok(admin.post<Group>('/api/groups', { name: `Sample group ${++made}` }));
  for (const member of members) await ok(admin.put(membershipPath(group, member)));
  return group;
}

/** A new section that only admins and a new group of these members read. */
export async function createPrivateSection(
  admin: Client,
  members: Member[] = [],
  input: Partial<SectionInput> = {},
): Promise<{ group: Group; section: Section }> {
  const group = await createGroupOf(admin, members);
  const fields = { name: `Sample customer ${made}`, readGroupIds: [group.id], ...input };
  return { group, section: await ok(admin.post<Section>('/api/sections', fields)) };
}

/** A thread in a new private section, which `reader` can read and has been told of. */
export async function createPrivateThread(
  admin: Client,
  reader: Member,
  input: Partial<CreatePostInput> = {},
): Promise<{ group: Group; section: Section; post: Post }> {
  const { group, section } = await createPrivateSection(admin, [reader]);
  const content = `<p>Over to @${reader.user.username}</p>`;
  const post = await createPost(admin, { content, sectionId: section.id, ...input });
  return { group, section, post };
}
