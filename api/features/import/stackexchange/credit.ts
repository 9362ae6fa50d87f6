import { basename, resolve } from 'node:path';
import { ImportError, type SourceText } from '../source';
import { date, optionalText, type Row } from './rows';

const HOST = /^(?:[a-z\d-]+\.)+(?:com|net|org)$/i;

/** A dump names its site only in the name of its folder, such as `iot.stackexchange.com`. */
export function hostOf(folder: string, site: string | undefined): string | undefined {
  if (site === undefined) return HOST.exec(basename(resolve(folder)))?.[0];
  const host = HOST.exec(site.replace(/^https?:\/\/|\/$/g, ''))?.[0];
  if (!host) throw new ImportError('--site must be a host name, such as iot.stackexchange.com.');
  return host;
}

/** Older dumps name no licence, so the one in force on the day the row was written is used. */
function licenceOf(row: Row): string {
  const written = date(row, 'CreationDate').toISOString();
  const version = written < '2011-04-08' ? '2.5' : written < '2018-05-02' ? '3.0' : '4.0';
  return optionalText(row, 'ContentLicense') ?? `CC BY-SA ${version}`;
}

export function creditOf(row: Row, host: string | undefined, path: string): SourceText['credit'] {
  const licence = licenceOf(row);
  const version = /^CC BY-SA (\d\.\d)$/.exec(licence)?.[1];
  return {
    site: host ?? 'Stack Exchange',
    url: host ? `https://${host}${path}` : null,
    licence,
    licenceUrl: version ? `https://creativecommons.org/licenses/by-sa/${version}/` : null,
  };
}
