export interface ImportSummary {
  posts: number;
  replies: number;
  solutions: number;
  members: number;
  /** Posts and replies that an earlier run brought in. */
  alreadyThere: number;
  skipped: number;
  /** Why the first few were skipped, each with its file and line. */
  reasons: string[];
}

/** What the steps of one import share. */
export interface Run {
  /** Makes a key of the source unique among all sources. */
  importKey: (key: string) => string;
  summary: ImportSummary;
}

const MAX_REASONS = 10;

export function startRun(sourceId: string): Run {
  return {
    importKey: (key) => `${sourceId}/${key}`,
    summary: {
      posts: 0,
      replies: 0,
      solutions: 0,
      members: 0,
      alreadyThere: 0,
      skipped: 0,
      reasons: [],
    },
  };
}

export function skip({ summary }: Run, { place }: { place: string }, reason: string): void {
  summary.skipped += 1;
  if (summary.reasons.length < MAX_REASONS) summary.reasons.push(`${place}: ${reason}`);
}
