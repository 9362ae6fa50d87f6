import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EventModel } from '@api/db/models/event';
import { announce } from '@api/db/transaction';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { signedInMembers } from '@api/testing/members';
import { watch } from '@api/testing/watcher';
import { MOST_ROOMS } from './subscriptions';

const forum = withForum();

describe('rooms', () => {
  it.each(['websocket', 'polling'])(
    'carry a thread’s events over %s, until it is left',
    async (transport) => {
      const member = await forum.member();
      const [left, kept] = [await createPost(member), await createPost(member)];
      const reader = await watch(forum.guest(), [`post:${left.id}`, `post:${kept.id}`], {
        transports: [transport],
      });
      expect(await reader.socket.emitWithAck('unsubscribe', `post:${left.id}`)).toEqual({
        ok: true,
      });
      await createReply(member, left);
      await createReply(member, kept);
      expect((await reader.next('comment:created')).postId).toBe(kept.id);
    },
  );

  it('keep the admin’s for admins, and each member’s for that member', async () => {
    const refusal = { ok: false, message: 'Admin access required' };
    expect(await (await watch(forum.guest())).subscribe('admin')).toEqual(refusal);
    const member = await watch(await forum.member());
    expect(await member.subscribe('admin')).toEqual(refusal);
    expect((await member.subscribe('member:1')).ok).toBe(false);
  });

  it('are limited in number', async () => {
    const reader = await watch(forum.guest());
    const answers = await Promise.all(
      Array.from({ length: MOST_ROOMS + 1 }, (_, n) => reader.subscribe(`post:${n + 1}`)),
    );
    expect(answers.filter((answer) => !answer.ok)).toEqual([
      { ok: false, message: expect.stringContaining('at most') },
    ]);
  });

  it('answer anything at all with a refusal, and go on working', async () => {
    const reader = await watch(forum.guest());
    const nonsense = fc.oneof(
      fc.jsonValue(),
      fc.string({ unit: 'binary' }).map((text) => `post:${text}x`),
      fc.uint8Array(),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom('subscribe', 'unsubscribe'),
        fc.array(nonsense, { maxLength: 3 }),
        async (name, values) => {
          reader.socket.emit(name, ...values);
          reader.socket.emit('unknown', ...values);
          expect((await reader.socket.emitWithAck(name, ...values)).ok).toBe(false);
        },
      ),
      { seed: 7, numRuns: 100 },
    );
    expect(await reader.subscribe('feed')).toEqual({ ok: true });
  });
});

describe('a connection', () => {
  it.each(['websocket', 'polling'])('from another site is refused over %s', async (transport) => {
    const options = {
      transports: [transport],
      extraHeaders: { origin: 'https://elsewhere.example' },
    };
    await expect(watch(forum.guest(), [], options)).rejects.toThrow();
  });

  it('is closed when it sends an oversized message', async () => {
    const { socket } = await watch(forum.guest());
    socket.emit('subscribe', 'x'.repeat(100_000));
    await expect.poll(() => socket.connected).toBe(false);
  });

  it('that does not read is dropped, while the others get everything', async () => {
    const [slow, quick] = [
      await watch(forum.guest(), ['post:1']),
      await watch(forum.guest(), ['post:1']),
    ];
    slow.socket.io.engine.transport.ws.pause();
    const count = 40;
    for (let n = 1; n <= count; n++) {
      await announce((tx) =>
        tx.push('post:1', 'typing', { postId: n, username: 'x'.repeat(2 ** 20) }),
      );
      await quick.next('typing', ({ postId }) => postId === n);
    }
    slow.socket.io.engine.transport.ws.resume();
    await expect.poll(() => slow.socket.connected).toBe(false);
    expect(slow.received('typing').length).toBeLessThan(count);
  });

  it('is dropped when the change stream cannot resume, and a new one is live again', async () => {
    const member = await forum.member();
    const { socket } = await watch(member, ['feed']);
    await EventModel.collection.drop();
    await expect.poll(() => socket.connected).toBe(false);
    await expect.poll(async () => (await member.get('/api/health')).status).toBe(200);

    const again = await watch(member, ['feed']);
    const { id } = await createPost(member);
    expect((await again.next('post:created')).id).toBe(id);
  });
});

describe('figures', () => {
  it('are merged under a rush, and the last value is sent', async () => {
    const { id } = await createPost(await forum.member());
    const reader = await watch(forum.guest(), [`post:${id}`]);
    for (const member of await signedInMembers(forum, 30))
      await ok(member.put(`/api/posts/${id}/like`));
    await reader.next('post:counts', ({ likesCount }) => likesCount === 30);
    const revs = reader.received('post:counts').map(({ countsRev }) => countsRev);
    expect(revs).toEqual(revs.toSorted((a, b) => a - b));
  });

  it('count each member online once, and no guest', async () => {
    const admin = await watch(await forum.admin(), ['admin']);
    const member = await forum.member();
    const online = () => admin.received('admin:stats').at(-1)?.online;
    const tabs = [await watch(member), await watch(member), await watch(forum.guest())];
    await expect.poll(online).toBe(2);
    for (const { socket } of tabs) socket.close();
    await expect.poll(online).toBe(1);
  });
});
