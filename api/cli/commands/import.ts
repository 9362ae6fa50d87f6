import { Command } from 'commander';
import { plural } from '@common/numbers';
import { importForum } from '@api/features/import/actions';
import { openStackExchangeDump } from '@api/features/import/stackexchange/reader';
import type { ImportSummary } from '@api/features/import/writer/run';
import { startProgress } from '../progress';
import { withDatabase } from '../with-database';

function describe(summary: ImportSummary): string[] {
  const { posts, replies, solutions, members, alreadyThere, skipped, reasons } = summary;
  const lines = [
    `Imported ${plural(posts, 'post')}, ${plural(replies, 'reply', 'replies')}, ${plural(solutions, 'solution')} and ${plural(members, 'author')}.`,
  ];
  if (alreadyThere > 0) lines.push(`Already there: ${plural(alreadyThere, 'record')}.`);
  if (skipped > 0) lines.push(`Skipped ${plural(skipped, 'record')}:`);
  return [
    ...lines,
    ...reasons.map((reason) => `  ${reason}`),
    ...(skipped > reasons.length ? ['  …'] : []),
  ];
}

async function importStackExchange(
  folder: string,
  options: { section: string; site?: string },
): Promise<void> {
  const source = await openStackExchangeDump(folder, options.site);
  const sectionName = options.section.trim();
  const summary = await withDatabase(
    () => importForum(source, { sectionName, startProgress }),
    'forum-or-room',
  );
  console.log(describe(summary).join('\n'));
}

export const importCommand = new Command('import').description(
  'bring in threads from another forum',
);

importCommand
  .command('stackexchange')
  .description('import an unpacked Stack Exchange dump; running it again adds only what is new')
  .argument('<dir>', 'the folder with Posts.xml, and Comments.xml and Users.xml if there are any')
  .option(
    '--section <name>',
    'the section for the posts, created if there is none',
    'Stack Exchange',
  )
  .option(
    '--site <host>',
    "the site that credits link to (default: the folder's name, if it is a host)",
  )
  .action(importStackExchange);
