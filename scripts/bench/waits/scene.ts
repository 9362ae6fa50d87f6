import pLimit from 'p-limit';
import { LIMITS } from '@common/limits';
import type { Post } from '@common/schemas/posts';
import type { Section } from '@common/schemas/sections';
import { ok, type Member } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { signedInMembers } from '@api/testing/members';
import { inRotation } from '../timing';
import * as texts from './texts';

type TextName = 'prose' | 'log' | 'controlCharacters';

export interface Thread {
  author: Member;
  id: number;
}

export interface Logs {
  sectionId: number;
  posts: Post[];
}

export function times<T>(count: number, work: (turn: number) => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, (_, turn) => work(turn)));
}

/** Runs a few at a time. After a failure no more start, so none runs on into the next case. */
function fewAtATime<T>(
  count: number,
  few: number,
  work: (turn: number) => Promise<T>,
): Promise<T[]> {
  const limit = pLimit(few);
  return times(count, (turn) => limit(work, turn)).finally(() => limit.clearQueue());
}

/** Writes what the cases need to find in the forum. */
export class Scene {
  private readonly threads = new Map<string, Thread>();
  private readonly sections = new Map<number, Logs>();
  private sectionsMade = 0;

  constructor(readonly site: { url: string }) {}

  async member(isAdmin = false): Promise<Member> {
    return inRotation(await signedInMembers(this.site, 1, { isAdmin }), 0);
  }

  /** A thread whose post and replies are all of this length. */
  async newThread(
    text: TextName,
    replies: number,
    length: number = LIMITS.bodyLength,
  ): Promise<Thread> {
    const author = await this.member();
    const { id } = await createPost(author, { content: texts[text](length) });
    await fewAtATime(replies, length < 1_000 ? 32 : 2, (seed) =>
      createReply(author, { id }, { content: texts[text](length, seed + 2) }),
    );
    return { author, id };
  }

  /** The same, shared between the cases that only read it. */
  async thread(text: TextName, replies: number, length?: number): Promise<Thread> {
    const key = [text, replies, length].join();
    const thread = this.threads.get(key) ?? (await this.newThread(text, replies, length));
    this.threads.set(key, thread);
    return thread;
  }

  /** A section of posts that each hold a log of the greatest length. */
  async newLogs(count: number): Promise<Logs> {
    const admin = await this.member(true);
    const name = `Logs ${++this.sectionsMade}`;
    const { id: sectionId } = await ok(admin.post<Section>('/api/sections', { name }));
    const posts = await fewAtATime(count, 1, (turn) =>
      createPost(admin, {
        sectionId,
        title: `The ${texts.LOG_WORD} log of line ${turn}`,
        content: texts.log(LIMITS.bodyLength, 1_000 * this.sectionsMade + turn),
      }),
    );
    return { sectionId, posts };
  }

  /** The same, shared between the cases that only read it. */
  async logs(count: number): Promise<Logs> {
    const logs = this.sections.get(count) ?? (await this.newLogs(count));
    this.sections.set(count, logs);
    return logs;
  }
}
