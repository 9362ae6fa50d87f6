import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readXml, type XmlElement } from '../read-xml';
import { ImportError } from '../source';

export type Row = XmlElement;
type Table = 'Posts' | 'Comments' | 'Users' | 'PostLinks';

async function findFile(folder: string, table: Table): Promise<string | undefined> {
  const names = await readdir(folder).catch(() => {
    throw new ImportError(`${folder} is not a folder that can be read. Unpack the dump first.`);
  });
  const name = names.find((each) => each.toLowerCase() === `${table.toLowerCase()}.xml`);
  return name && join(folder, name);
}

/** The rows of one file of a dump. Only Posts.xml has to be there. */
export async function* readRows(folder: string, table: Table): AsyncGenerator<Row> {
  const path = await findFile(folder, table);
  if (!path) {
    if (table === 'Posts') throw new ImportError(`There is no Posts.xml in ${folder}.`);
    return;
  }
  for await (const element of readXml(path)) {
    if (element.name === 'row') yield element;
    else if (element.name.toLowerCase() !== table.toLowerCase()) {
      throw new ImportError(`${element.place}: <${element.name}> is not part of ${table}.xml.`);
    }
  }
}

export function optionalText(row: Row, name: string): string | undefined {
  return row.attributes[name]?.trim() ? row.attributes[name] : undefined;
}

export function requiredText(row: Row, name: string): string {
  const value = optionalText(row, name);
  if (value === undefined) throw new ImportError(`${row.place}: the row has no ${name}.`);
  return value;
}

function refuse(row: Row, name: string, expected: string): ImportError {
  const value = requiredText(row, name).slice(0, 40);
  return new ImportError(`${row.place}: ${name} is "${value}", which is not ${expected}.`);
}

export function integer(row: Row, name: string): number {
  const value = requiredText(row, name).trim();
  if (!/^[-+]?\d{1,15}$/.test(value)) throw refuse(row, name, 'a whole number');
  return Number(value);
}

export function optionalInteger(row: Row, name: string): number | undefined {
  return optionalText(row, name) === undefined ? undefined : integer(row, name);
}

const TIMESTAMP = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[-+]\d\d:\d\d)?)?$/;

/** Dumps give their times in UTC without saying so. */
export function date(row: Row, name: string): Date {
  const [, day, time = '00:00', zone = 'Z'] = TIMESTAMP.exec(requiredText(row, name).trim()) ?? [];
  const value = new Date(day ? `${day}T${time}${zone}` : NaN);
  if (Number.isNaN(value.getTime())) throw refuse(row, name, 'a date like 2017-03-13T17:00:01');
  return value;
}
