import { beforeAll, describe, expect, it } from 'vitest';
import { AdminActionModel } from '@api/db/models/admin-action';
import { PostModel } from '@api/db/models/post';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { signedInMembers } from '@api/testing/members';
import { createGroupOf, createPrivateSection } from '@api/testing/private-sections';
import { watch } from '@api/testing/watcher';

const forum = withForum();
let admin, member;

beforeAll(async () => {
  [admin] = await signedInMembers(forum, 1, { isAdmin: true });
  [member] = await signedInMembers(forum, 1);
});

describe('the log', () => {
  it('tells who did what, newest first and live, and not what was refused or changed nothing', async () => {
    const post = await createPost(member, { title: 'P&ID' });
    const [other] = await signedInMembers(forum, 1);
    const dashboard = await watch(admin, ['admin']);
    await ok(admin.put(`/api/posts/${post.id}/lock`));
    await dashboard.next('admin:changed', ({ list }) => list === 'log');
    await ok(admin.post('/api/advertisements', { title: 'Drives', position: 'inline' }));
    for (const method of ['PUT', 'PUT', 'DELETE', 'DELETE'])
      await ok(admin.request(method, `/api/users/${other.user.id}/ban`));
    expect((await admin.put(`/api/users/${admin.user.id}/ban`)).status).toBe(409);

    expect(await ok(admin.get('/api/admin/log'))).toMatchObject([
      { action: 'member.unban', member: { username: other.user.username } },
      { action: 'member.ban', admin: { username: admin.user.username } },
      { action: 'ad.create', subject: 'Drives' },
      { action: 'post.lock', postId: post.id, subject: 'P&ID' },
    ]);
  });

  it('says what the edit of a section changed, and only to admins', async () => {
    const { group, section: parent } = await createPrivateSection(admin, [], { isAdminOnly: true });
    const other = await createGroupOf(admin);
    const { id } = await ok(admin.post('/api/sections', { name: 'Pumps' }));
    const changesBy = async (input) => {
      await ok(admin.put(`/api/sections/${id}`, input));
      return (await ok(admin.get('/api/admin/log')))[0].changes;
    };

    expect(await changesBy({ name: 'Valves', description: 'New', parentId: parent.id })).toEqual([
      'Name: Pumps → Valves',
      `Parent section: none → ${parent.name}`,
      `Who reads it: everyone → admins, and members of ${group.name}`,
      'Who posts: all who read it → admins only',
      'Description changed',
    ]);
    expect(await changesBy({ readGroupIds: [] })).toEqual([
      `Who reads it: admins, and members of ${group.name} → admins only`,
    ]);
    expect(await changesBy({ readGroupIds: [other.id], icon: 'fas fa-industry' })).toEqual([
      `Who reads it: admins only → admins, and members of ${group.name} who are also in ${other.name}`,
      'Icon changed',
    ]);
    const moderator = await forum.moderator();
    expect(JSON.stringify(await ok(moderator.get('/api/admin/log')))).not.toContain('Valves');
  });

  it('forgets the title of an erased post', async () => {
    const post = await createPost(member, { title: 'The password is hunter2' });
    await ok(admin.delete(`/api/posts/${post.id}`));
    await ok(admin.delete(`/api/posts/${post.id}?permanent=true`));
    expect(await AdminActionModel.find({ postId: post.id }).lean()).toMatchObject([
      { subject: null },
      { subject: null },
    ]);
  });
});

describe('the deleted posts', () => {
  const deleted = () => ok(admin.get('/api/admin/deleted-posts'));

  it('are listed until they are restored or too old', async () => {
    const [first, second] = [await createPost(member), await createPost(member)];
    for (const { id } of [second, first]) await ok(member.delete(`/api/posts/${id}`));
    const listed = await deleted();
    expect(listed).toMatchObject([
      { id: first.id, excerpt: 'It ran yesterday.', author: { id: member.user.id } },
      { id: second.id },
    ]);
    expect(Date.parse(listed[0].restorableUntil) - Date.parse(listed[0].deletedAt)).toBe(
      30 * 86_400_000,
    );

    await ok(admin.post(`/api/posts/${first.id}/restore`));
    await PostModel.updateOne(
      { _id: second.id },
      { deletedAt: new Date(Date.now() - 31 * 86_400_000) },
    );
    expect(await deleted()).toEqual([]);
  });
});
