import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { adminCommand, uriOf, type Instance } from './instance';

const seriesFileOf = (folder: string): string => join(folder, 'series');

export function isOlder(series: string, than: string): boolean {
  return series.localeCompare(than, 'en', { numeric: true }) < 0;
}

/** The oldest MongoDB that opens this folder, such as `8.0`. Unknown until it has been opened. */
export async function readDataSeries(folder: string): Promise<string | undefined> {
  return /^\d+\.\d+/.exec(await readFile(seriesFileOf(folder), 'utf8').catch(() => ''))?.[0];
}

/** Asks the server for the data's series, because a newer mongod does not upgrade the data. */
export async function recordDataSeries(folder: string, instance: Instance): Promise<void> {
  const command = { getParameter: 1, featureCompatibilityVersion: 1 };
  const answer = await adminCommand(uriOf(instance), command);
  const { version } = answer.featureCompatibilityVersion as { version: string };
  await writeFile(seriesFileOf(folder), version);
}
