export interface PostEntry {
  authorId: number;
  title: string;
  likerIds: Set<number>;
}

export interface ReplyEntry {
  postId: number;
  authorId: number;
  content: string;
  isDeleted: boolean;
}

/** What the forum has acknowledged, kept outside it. */
export class Ledger {
  readonly posts = new Map<number, PostEntry>();
  readonly replies = new Map<number, ReplyEntry>();
  /** The threads that every watcher has open and every writer competes for. */
  readonly busyPostIds: number[] = [];
  acknowledged = 0;
  repeated = 0;
  /** The longest that any request waited for its answer, refusals included. */
  slowestAnswerMs = 0;
}
