import { once } from 'node:events';
import { get } from 'node:http';
import fc from 'fast-check';
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { reserveIds } from '@api/db/ids';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { newReply } from '@api/features/import/records';
import { ANSWER_LIMITS } from '@api/http/long-answers';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { withForum } from '@api/testing/forum';

const forum = withForum();
const USUAL_LIMITS = { ...ANSWER_LIMITS };
let member;

beforeAll(async () => {
  member = await forum.member();
});
afterEach(() => void Object.assign(ANSWER_LIMITS, USUAL_LIMITS));

/** The address of a thread's replies. `fieldsOf` gives each one's own fields, by its position. */
async function thread(count, fieldsOf) {
  const { id: postId } = await createPost(member);
  const firstId = await reserveIds('comments', count);
  const usual = { postId, authorId: member.user.id, parentId: null, isAccepted: false };
  const replies = Array.from({ length: count }, (_, at) =>
    newReply({
      ...usual,
      _id: firstId + at,
      position: at + 1,
      likesCount: 0,
      createdAt: new Date(),
      ...fieldsOf(at + 1),
    }),
  );
  await CommentModel.insertMany(replies, { lean: true });
  const repliesCount = replies.filter(({ isHidden }) => !isHidden).length;
  await PostModel.updateOne({ _id: postId }, { repliesCount, replySequence: count });
  return `/api/posts/${postId}/comments`;
}

it('gives the same pages whether they are cached or streamed', async () => {
  const isHidden = (position) => position % 7 === 0;
  const path = await thread(520, (position) => ({
    content: 'x'.repeat(position % 150 < 3 ? 150_000 : 10),
    isHidden: isHidden(position),
  }));
  const shown = Array.from({ length: 520 }, (_, at) => at + 1).filter((n) => !isHidden(n));
  const queries = fc.record(
    {
      limit: fc.oneof(fc.integer({ min: 1, max: 520 }), fc.constantFrom(200, 201, shown.length)),
      offset: fc.nat(250),
      after: fc.nat(300),
      before: fc.nat(540),
    },
    { requiredKeys: [] },
  );

  const property = fc.asyncProperty(queries, async (query) => {
    const { limit = Infinity, offset = 0, after = 0, before } = query;
    const inRange = shown.filter((n) => n > after && n < (before ?? Infinity));
    const rest = (before === undefined ? inRange : inRange.toReversed()).slice(offset);
    const page = rest.slice(0, limit);

    const { body, headers } = await member.get(`${path}?${new URLSearchParams(query)}`);
    expect(body.map(({ position }) => position)).toEqual(page.toSorted((a, b) => a - b));
    expect(headers.get('X-Total-Count')).toBe(String(shown.length));
    const cursor = `${before === undefined ? 'after' : 'before'}=${page.at(-1)}`;
    expect(headers.get('Link')).toEqual(
      rest.length > limit ? expect.stringContaining(cursor) : null,
    );
  });
  await fc.assert(property, { seed: 12, numRuns: 60 });

  const { id } = (await ok(member.get(path))).at(-1);
  await ok(member.put(`/api/comments/${id}/like`));
  const liked = (await ok(member.get(path))).filter(({ isLiked }) => isLiked);
  expect(liked).toMatchObject([{ id, likesCount: 1 }]);
});

describe('a thread that is longer than any string can be', () => {
  const REPLIES = 450;
  let path;

  beforeAll(async () => {
    path = await thread(REPLIES, () => ({ content: '\x01'.repeat(200_000) }));
  });

  /** An answer of which nothing is read yet. */
  async function open() {
    const [answer] = await once(get(forum.url + path, { agent: false }), 'response');
    return answer.on('error', () => undefined);
  }

  const openConnections = () =>
    process.getActiveResourcesInfo().filter((kind) => kind === 'TCPSocketWrap').length;

  async function countReplies(answer) {
    let braces = 0;
    for await (const bytes of answer) {
      for (let at = bytes.indexOf('{'); at >= 0; at = bytes.indexOf('{', at + 1)) braces++;
    }
    // A reply and its author.
    return braces / 2;
  }

  it('is sent whole', async () => {
    const answer = await open();
    expect(answer.headers['x-total-count']).toBe(String(REPLIES));
    expect(await countReplies(answer)).toBe(REPLIES);
  });

  it('is cut off for a client that reads nothing', async () => {
    ANSWER_LIMITS.stalledMs = 300;
    const answer = await open();
    const before = openConnections();
    await expect.poll(openConnections).toBeLessThan(before);
    await expect(countReplies(answer)).rejects.toThrow('aborted');
  });

  it('holds only so much for many such clients, and drops those that waited longest', async () => {
    Object.assign(ANSWER_LIMITS, { stalledMs: 600_000, unreadBytes: 8 * 2 ** 20 });
    const answers = [];
    for (let n = 0; n < 16; n++) answers.push(await open());
    expect(await countReplies(await open())).toBe(REPLIES);
    await expect(countReplies(answers[0])).rejects.toThrow('aborted');
    for (const answer of answers) answer.destroy();
  });
});
