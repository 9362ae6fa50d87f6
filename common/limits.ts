export const LIMITS = {
  titleLength: 300,
  bodyLength: 200_000,
  templateLength: 5_000,
  nestingDepth: 50,
  tagsPerPost: 10,
  tagLength: 40,
  watchedTags: 100,
  repliesPerPost: 10_000,
  searchLength: 1_000,
  jsonBytes: 2 * 1024 * 1024,
  urlLength: 2_000,
  postAttachments: 5,
  replyAttachments: 1,
  mentionsPerText: 20,
  threadLinksPerText: 50,
  backlinks: 100,
  positionsPerReport: 50,
  readRanges: 32,
  /** Past this, the oldest gaps in a thread count as unread replies to someone who is behind them. */
  missingRanges: 32,
  mutedThreads: 1_000,
  adsPerReport: 20,
  pageSize: 20,
  /** Staff find the rest of a flood in the review queue. */
  heldRepliesListed: 50,
  maxPageSize: 100,
  restoreDays: 30,
  /** After so many days of replies and no solution, an asker is asked whether one solved it. */
  reminderDays: 3,
} as const;

export const DEFAULT_TAG_COLOR = '#3B82F6';
