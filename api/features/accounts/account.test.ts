import { describe, expect, it } from 'vitest';
import { NotificationModel } from '@api/db/models/notification';
import { UserModel } from '@api/db/models/user';
import { ThreadStateModel } from '@api/db/models/watch';
import { transaction } from '@api/db/transaction';
import { loadUser } from '@api/features/members/queries';
import { revokeRole } from '@api/features/members/roles';
import { bearerOf, isSignedIn, memberWithPassword } from '@api/testing/accounts';
import { createPost, createReply } from '@api/testing/content';
import { PASSWORD, withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';

const forum = withForum();

describe('the export', () => {
  it('is one JSON file with the member’s own data, and no secrets', async () => {
    const [member, other] = [await memberWithPassword(forum), await forum.member()];
    const posts = [
      await createPost(member, { title: 'P&ID for "PV<SP"', tags: ['OPC UA'] }),
      await createPost(member),
    ];
    const theirs = await createReply(other, posts[0], { content: '<p>Not mine</p>' });
    const reply = await createReply(member, posts[0]);
    await member.put(`/api/comments/${theirs.id}/like`);
    await member.delete(`/api/posts/${posts[1].id}`);
    await bearerOf(member);

    const download = await fetch(`${forum.url}/api/users/me/export`, {
      headers: { cookie: member.cookie },
    });
    const body = await download.json();
    expect(download.headers.get('content-disposition')).toMatch(/^attachment; filename=.*\.json/);
    expect(body).toMatchObject({
      user: member.user,
      posts: [
        {
          id: posts[0].id,
          title: posts[0].title,
          section: 'Perspective & Vision',
          tags: ['OPC UA'],
        },
        { id: posts[1].id, isDeleted: true },
      ],
      comments: [{ id: reply.id, content: reply.content }],
      likes: [{ commentId: theirs.id }],
      tokens: [{ name: 'Script' }],
      flags: [],
    });
    // A token's digest is a secret; the member's is how often they are mailed.
    expect(JSON.stringify(body)).not.toMatch(/scrypt|"digest":(?!"off")|Not mine/);
    expect((await forum.guest().get('/api/users/me/export')).status).toBe(401);
  });
});

describe('deleting an account', () => {
  it('erases the person and leaves the thread whole', async () => {
    const member = await memberWithPassword(forum, {
      username: 'leaver',
      firstName: 'Sample',
      bio: 'Sample bio',
    });
    const { id, email } = member.user;
    const [other, bearer] = [await forum.member(), await bearerOf(member)];
    const post = await createPost(member);
    const reply = await createReply(member, post);
    await createReply(other, post);
    const [tab, reader] = [await watch(member), await watch(other)];

    expect((await member.delete('/api/users/me')).status).toBe(204);
    await expect.poll(() => tab.socket.connected).toBe(false);
    expect([await isSignedIn(member), await isSignedIn(forum.guest(), bearer)]).toEqual([
      false,
      false,
    ]);
    expect((await reader.next('author:updated')).username).toBe(`deleted-${id}`);
    expect(JSON.stringify(await UserModel.findById(id))).not.toMatch(
      /leaver|Sample|example\.com|scrypt/,
    );
    expect(await ThreadStateModel.countDocuments({ userId: id })).toBe(0);

    await createReply(other, post, { parentId: reply.id });
    expect((await other.get(`/api/posts/${post.id}`)).body).toMatchObject({
      repliesCount: 3,
      author: { username: `deleted-${id}`, firstName: null },
    });
    expect(await NotificationModel.countDocuments({ userId: id })).toBe(0);
    expect(
      (
        await forum
          .guest()
          .post('/api/auth/register', { username: 'leaver', email, password: PASSWORD })
      ).status,
    ).toBe(201);
  });

  it('needs a member', async () => {
    expect((await forum.guest().delete('/api/users/me')).status).toBe(401);
  });
});

describe('the last admin', () => {
  const countAdmins = () => UserModel.countDocuments({ isAdmin: true, isBanned: false });

  it('stays when two admins remove each other at once', async () => {
    const admins = [await forum.admin(), await forum.admin()];
    const outcomes = await Promise.allSettled(
      admins.map(({ user }) =>
        transaction([], async (tx) => revokeRole(tx, await loadUser(user.id), 'admin', null)),
      ),
    );
    expect(outcomes.flatMap(({ reason }) => reason?.status ?? [])).toEqual([409]);
    expect(await countAdmins()).toBe(1);
  });

  it('cannot delete their account, and a banned admin does not count', async () => {
    await UserModel.updateMany({}, { isAdmin: false });
    await forum.member(undefined, { isAdmin: true, isBanned: true });
    const admin = await forum.admin();
    expect((await admin.delete('/api/users/me')).status).toBe(409);
    await forum.admin();
    expect((await admin.delete('/api/users/me')).status).toBe(204);
    expect(await countAdmins()).toBe(1);
  });
});
