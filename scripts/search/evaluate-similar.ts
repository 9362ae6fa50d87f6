// How often do similar threads find the question that a member really linked to?
//   npm run evaluate:similar -- DUMP_FOLDER
// The dump is imported into a database that is thrown away afterwards. Search never sees the links.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FULL_SIGHT } from '@api/access/sight';
import { anyoneWith } from '@api/access/viewer';
import { startProgress } from '@api/cli/progress';
import { withConfig } from '@api/cli/with-database';
import { loadSettings } from '@api/config/settings';
import { htmlToText } from '@api/content/text';
import { PostModel } from '@api/db/models/post';
import { importForum } from '@api/features/import/actions';
import { openStackExchangeDump, postKey } from '@api/features/import/stackexchange/reader';
import { integer, readRows } from '@api/features/import/stackexchange/rows';
import { startRun } from '@api/features/import/writer/run';
import { findSimilar } from '@api/features/search/similar';
import { closeDatabase, openDatabase } from '@api/forum';
import { plainBm25 } from './plain-bm25';

interface Link {
  fromId: number;
  title: string;
  toId: number;
}

const TOP = 10;

async function readLinks(folder: string, sourceId: string): Promise<Link[]> {
  const { importKey } = startRun(sourceId);
  const links: Link[] = [];
  for await (const row of readRows(folder, 'PostLinks')) {
    const [from, to] = await Promise.all(
      ['PostId', 'RelatedPostId'].map((name) =>
        PostModel.findOne({ importKey: importKey(postKey(integer(row, name))) }, 'title').lean(),
      ),
    );
    if (from && to && from._id !== to._id)
      links.push({ fromId: from._id, title: from.title, toId: to._id });
  }
  return links;
}

async function report(
  name: string,
  links: Link[],
  find: (title: string) => Promise<number[]> | number[],
): Promise<void> {
  let [found, reciprocalRanks] = [0, 0];
  for (const { fromId, title, toId } of links) {
    const others = (await find(title)).filter((id) => id !== fromId).slice(0, TOP);
    if (!others.includes(toId)) continue;
    found += 1;
    reciprocalRanks += 1 / (others.indexOf(toId) + 1);
  }
  const share = (count: number): string => (count / links.length).toFixed(2);
  console.log(
    `${name}: ${share(found)} in the top ${TOP} (${found} of ${links.length}), MRR ${share(reciprocalRanks)}`,
  );
}

async function evaluate(folder: string): Promise<void> {
  const source = await openStackExchangeDump(folder);
  await importForum(source, { sectionName: 'Evaluation', startProgress });
  const links = await readLinks(folder, source.id);
  const posts = await PostModel.find({}, 'title content').lean();
  const texts = posts.map(({ _id, title, content }) => ({
    id: _id,
    text: `${title} ${htmlToText(content)}`,
  }));

  await report('Plain BM25', links, plainBm25(texts));
  await report('Setpoint', links, async (title) =>
    (await findSimilar(anyoneWith(FULL_SIGHT), title, TOP + 1)).map(({ _id }) => _id),
  );
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder of a Stack Exchange dump that has PostLinks.xml.');

const dataDir = await mkdtemp(join(tmpdir(), 'setpoint-evaluation-'));
try {
  await withConfig({ ...loadSettings(), dataDir, mongodbUri: undefined }, async (config) => {
    await openDatabase(config);
    await evaluate(folder).finally(closeDatabase);
  });
} finally {
  await rm(dataDir, { recursive: true, force: true });
}
