import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, type Answer, type Member } from '@api/testing/client';
import { SECTION } from '@api/testing/content';
import type { Ledger, ReplyEntry } from './ledger';
import type { Random } from './random';

const MOST_TRIES = 400;
const RETRY_MS = 700;
const LOST_ANSWER_PERCENT = 5;

/** A member who keeps writing, to any server, and repeats each write until it is acknowledged. */
export class Writer {
  sendsKeys = true;

  constructor(
    private readonly member: Member,
    private readonly servers: { url: string }[],
    private readonly ledger: Ledger,
    private readonly random: Random,
  ) {}

  async writeUntil(stop: AbortSignal): Promise<void> {
    while (!stop.aborted) {
      await this.writeOnce();
      await sleep(this.random.below(200));
    }
  }

  async post(): Promise<number> {
    const post = { title: this.text(), content: '<p>Sample</p>', sectionId: SECTION.perspective };
    const { id } = await this.send('POST', '/api/posts', post);
    const authorId = this.member.user.id;
    this.ledger.posts.set(id, { authorId, title: post.title, likerIds: new Set() });
    return id;
  }

  private async writeOnce(): Promise<void> {
    const { ledger, random } = this;
    const { id: memberId } = this.member.user;
    const own = [...ledger.replies].filter(([, r]) => r.authorId === memberId && !r.isDeleted);
    const unliked = [...ledger.posts].filter(([, post]) => !post.likerIds.has(memberId));
    const roll = random.below(100);

    if (roll < 10) await this.post();
    else if (roll < 20 && own.length > 0) await this.edit(...random.pick(own));
    else if (roll < 30 && own.length > 0) await this.remove(...random.pick(own));
    else if (roll < 55 && unliked.length > 0) {
      const [id, post] = random.pick(unliked);
      await this.send('PUT', `/api/posts/${id}/like`);
      post.likerIds.add(memberId);
    } else await this.reply(random.pick(ledger.busyPostIds));
  }

  private async reply(postId: number): Promise<void> {
    const content = `<p>${this.text()}</p>`;
    const { id } = await this.send('POST', `/api/posts/${postId}/comments`, { content });
    const authorId = this.member.user.id;
    this.ledger.replies.set(id, { postId, authorId, content, isDeleted: false });
  }

  private async edit(id: number, reply: ReplyEntry): Promise<void> {
    const content = `<p>${this.text()}</p>`;
    await this.send('PUT', `/api/comments/${id}`, { content });
    reply.content = content;
  }

  private async remove(id: number, reply: ReplyEntry): Promise<void> {
    await this.send('DELETE', `/api/comments/${id}`);
    reply.isDeleted = true;
  }

  private text(): string {
    return `Write ${randomUUID()}`;
  }

  private async send(method: string, path: string, body?: object): Promise<{ id: number }> {
    const hasKey = this.sendsKeys && method === 'POST';
    const headers = {
      cookie: this.member.cookie,
      ...(hasKey && { 'idempotency-key': randomUUID() }),
    };
    const firstServer = this.random.below(this.servers.length);
    // Some answers are thrown away, as if the connection had dropped after the commit.
    const losesAnswer = this.random.below(100) < LOST_ANSWER_PERCENT;

    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const server = this.servers[(firstServer + tries) % this.servers.length] as { url: string };
      const answer = await this.timed(new Client(server).request(method, path, body, headers));
      if (!answer || answer.status === 503 || (losesAnswer && tries === 0)) {
        this.ledger.repeated += 1;
        await sleep(RETRY_MS);
        continue;
      }
      const wasAlreadyDeleted = method === 'DELETE' && answer.status === 404 && tries > 0;
      if (answer.status >= 300 && !wasAlreadyDeleted) {
        throw new Error(`${method} ${path} got ${answer.status}: ${JSON.stringify(answer.body)}`);
      }
      this.ledger.acknowledged += 1;
      return answer.body as { id: number };
    }
    throw new Error(`${method} ${path} was never acknowledged`);
  }

  private async timed(request: Promise<Answer>): Promise<Answer | undefined> {
    const startedAt = Date.now();
    const answer = await request.catch(() => undefined);
    this.ledger.slowestAnswerMs = Math.max(this.ledger.slowestAnswerMs, Date.now() - startedAt);
    return answer;
  }
}
