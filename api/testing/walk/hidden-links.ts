import type { Post } from '@common/schemas/posts';
import { ok } from '../client';
import { createPost, createReply } from '../content';
import { createPrivateSection } from '../private-sections';
import { OUTSIDERS, type Scene } from './scene';
import { SECRET, type Planter, type Secret } from './secrets';

const linksTo = (...posts: Post[]): string =>
  posts.map(({ id }) => `<p><a href="/posts/${id}">See this</a></p>`).join('');

/**
 * Two threads go out of sight: one that a public reply links to, and another. In the twin the other
 * is the original of a public duplicate, so that even an original's id would show as a difference.
 */
async function hideOriginal(
  { cast, thread }: Scene,
  which: 'linked' | 'other',
): Promise<{ duplicate: Post; linked: Post; sectionId: number }> {
  const { admin, colleague, insider } = cast;
  const ask = (): Promise<Post> => createPost(colleague, { title: 'Asked', isQuestion: true });
  const [duplicate, linked, other] = [await ask(), await ask(), await ask()];
  const ofId = { linked, other }[which].id;
  await ok(colleague.put(`/api/posts/${duplicate.id}/duplicate`, { ofId }));
  await createReply(colleague, thread, { content: linksTo(linked) });
  const sectionId = (await createPrivateSection(admin, [colleague, insider])).section.id;
  for (const { id } of [linked, other]) await ok(colleague.put(`/api/posts/${id}`, { sectionId }));
  return { duplicate, linked, sectionId };
}

async function plant(scene: Scene): Promise<Secret> {
  const { admin, colleague, insider } = scene.cast;
  const { duplicate, linked, sectionId } = await hideOriginal(scene, 'linked');
  const open = [scene.thread, duplicate, ...Object.values(scene.walkers).map(({ post }) => post)];
  const content = `<p>${SECRET}</p>${linksTo(...open)}`;
  const path = `/api/posts/${linked.id}`;
  await ok(colleague.put(path, { title: `Asked about ${SECRET}`, content }));
  const solution = await createReply(colleague, linked, { content });
  await ok(colleague.post(`/api/comments/${solution.id}/solution`));

  async function stir(): Promise<void> {
    const linking = `/api/posts/${(await createPost(colleague, { sectionId, content })).id}`;
    await ok(colleague.put(`${linking}/duplicate`, { ofId: scene.thread.id }));
    await ok(insider.delete(`${linking}/duplicate`));
    await ok(admin.delete(`${linking}?permanent=true`));
    await ok(insider.put(`${path}/lock`));
    await ok(colleague.put(`/api/comments/${solution.id}`, { content: `<p>${SECRET}</p>` }));
  }
  return { ids: { posts: [linked.id, duplicate.id] }, stir };
}

export const hiddenLinks: Planter = {
  name: 'links between public and private threads',
  outsiders: OUTSIDERS,
  plant,
  standIn: (scene) => hideOriginal(scene, 'other'),
  movesFigures: true,
};
