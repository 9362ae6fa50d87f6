import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { joinEmbeddedDatabase } from '@api/db/embedded/embedded-database';
import { closeDatabase, openDatabase } from '@api/forum';
import { plainConfig } from '@api/testing/config';
import { startProgress } from '@api/cli/progress';
import { Server } from '../harness/server';
import { ROOT } from '../lib/run.js';
import { generateForum, type GeneratedForum } from './generator';

export interface Stage extends GeneratedForum {
  server: Server;
  posts: number;
}

const REPLIES_PER_POST = 5;

async function generate(posts: number, manifest: string): Promise<GeneratedForum> {
  const progress = startProgress('Generating posts', posts);
  const forum = await generateForum({
    posts,
    replies: posts * REPLIES_PER_POST,
    onProgress: progress.advance,
  });
  progress.finish();
  await writeFile(manifest, JSON.stringify(forum));
  return forum;
}

/** Runs `work` on the production build, with a generated forum that is kept for the next run. */
export async function withStage<T>(posts: number, work: (stage: Stage) => Promise<T>): Promise<T> {
  const dataDir = join(ROOT, '.cache', 'bench', String(posts));
  const manifest = join(dataDir, 'generated.json');
  const kept = await readFile(manifest, 'utf8').catch(() => null);
  if (!kept) await rm(dataDir, { recursive: true, force: true });

  const database = await joinEmbeddedDatabase(dataDir, process.env.MONGOD_PATH);
  let server: Server | undefined;
  try {
    const config = plainConfig(dataDir, database.uri);
    await openDatabase(config);
    const forum = kept ? (JSON.parse(kept) as GeneratedForum) : await generate(posts, manifest);
    const env = { MONGODB_URI: database.uri, SESSION_SECRET: config.sessionSecret };
    server = await Server.start({ cwd: dataDir, env });
    return await work({ ...forum, server, posts });
  } finally {
    await server?.stop();
    await closeDatabase();
    await database.release();
  }
}
