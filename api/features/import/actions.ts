import { withLease } from '@api/db/lease';
import { finishAllSearchTasks } from '@api/features/search-index/tasks';
import { announceResync } from '@api/features/tallies/resync';
import type { Source, SourceReply } from './source';
import { writePosts } from './writer/posts';
import { writeReplies } from './writer/replies';
import { skip, startRun, type ImportSummary, type Run } from './writer/run';
import { findSection } from './writer/section';
import { clearStaging, countStaged, stage, stagedBatches } from './writer/staging';

interface Progress {
  advance: (count: number) => void;
  finish: () => void;
}

interface ImportOptions {
  sectionName: string;
  startProgress: (label: string, total?: number) => Progress;
}

const ORPHANS_A_BATCH = 20;

/** A reply can be dated before what it answers, when that was moved in from another site. */
async function retryOrphans(run: Run, orphans: SourceReply[]): Promise<void> {
  while (orphans.length > 0) {
    const lost = await writeReplies(run, orphans.splice(0, ORPHANS_A_BATCH));
    for (const reply of lost) skip(run, reply, 'it answers no post that was imported');
  }
}

async function write(run: Run, { sectionName, startProgress }: ImportOptions): Promise<void> {
  const posts = startProgress('Posts', await countStaged('post'));
  for await (const batch of stagedBatches('post')) {
    await writePosts(run, batch, sectionName);
    posts.advance(batch.length);
  }
  posts.finish();

  const orphans: SourceReply[] = [];
  const replies = startProgress('Replies', await countStaged('reply'));
  for await (const batch of stagedBatches('reply')) {
    orphans.push(...(await writeReplies(run, batch)));
    replies.advance(batch.length);
  }
  await retryOrphans(run, orphans);
  replies.finish();
}

/**
 * Adds what the forum does not have yet. Each batch is one transaction, counts included, so the
 * forum is whole at any moment and a second run goes on where the first one stopped.
 */
export async function importForum(source: Source, options: ImportOptions): Promise<ImportSummary> {
  await findSection(options.sectionName);
  const run = startRun(source.id);
  await withLease('import', async () => {
    await clearStaging();
    try {
      const reading = options.startProgress('Records read');
      const records = source.records((record, reason) => skip(run, record, reason));
      await stage(records, reading.advance);
      reading.finish();
      await write(run, options);
    } finally {
      await clearStaging();
    }
  });
  await finishAllSearchTasks();
  await announceResync();
  return run.summary;
}
