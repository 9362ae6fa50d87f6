import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

type Row = Record<string, string | number | undefined>;

const escape = (value: string): string =>
  value.replace(/[&<>"\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/** One file of a Stack Exchange dump, a row a line from line 3 on. */
export function tableXml(root: string, rows: Row[]): string {
  const lines = rows.map((row) => {
    const attributes = Object.entries(row).filter(([, value]) => value !== undefined);
    return `  <row ${attributes.map(([name, value]) => `${name}="${escape(String(value))}"`).join(' ')} />`;
  });
  return ['<?xml version="1.0" encoding="utf-8"?>', `<${root}>`, ...lines, `</${root}>`].join('\n');
}

/** A folder with these files, for as long as the test runs. */
export async function writeDump(files: Record<string, string | Buffer>): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'setpoint-dump-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, data] of Object.entries(files)) await writeFile(join(folder, name), data);
  return folder;
}
