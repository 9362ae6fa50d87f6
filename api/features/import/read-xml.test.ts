import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readXml } from './read-xml';
import { writeDump } from './testing';

const declaring = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>\n`;
const rows = (...texts) => `<rows>\n${texts.map((text) => `<row a="${text}"/>\n`).join('')}</rows>`;
const singleBytes = (text) => Buffer.from(text, 'latin1');
const littleEndian = (text) => Buffer.from(text, 'utf16le');
const bigEndian = (text) => littleEndian(text).swap16();

async function read(bytes) {
  const texts = [];
  const folder = await writeDump({ 'Rows.xml': bytes });
  for await (const { name, attributes } of readXml(join(folder, 'Rows.xml'))) {
    if (name === 'row') texts.push(attributes.a);
  }
  return texts;
}

// Long enough to be read in several chunks, some of which end inside a character.
const MANY = Array.from({ length: 9_000 }, (_, index) => `Müller 现场 🔧 ${index}`);

test.each([
  ['UTF-8', Buffer.from],
  ['UTF-16LE', littleEndian],
  ['UTF-16BE', bigEndian],
])('reads %s with or without a mark and a declaration', async (_name, encode) => {
  for (const mark of ['', '\ufeff']) {
    for (const start of ['', '\n', declaring('utf-8'), declaring('utf-16')]) {
      expect(await read(encode(mark + start + rows('Müller')))).toEqual(['Müller']);
    }
  }
  expect(await read(encode(rows(...MANY)))).toEqual(MANY);
});

test.each([
  ['windows-1252', '\x80 \xfc', '€ ü'],
  ['Windows-1251', '\xc7\xe0\xe2\xee\xe4', 'Завод'],
  ['ISO-8859-1', 'M\xfcller', 'Müller'],
  ['iso-8859-2', '\xa3\xf3d\xbc', 'Łódź'],
  ['iso-8859-15', '\xa4', '€'],
])('reads a file that declares %s', async (encoding, written, text) => {
  expect(await read(singleBytes(declaring(encoding) + rows(written)))).toEqual([text]);
});

test.each([
  ['UTF-8 with a mark', 'windows-1252', (text) => `\ufeff${text}`],
  ['UTF-16', 'windows-1252', littleEndian],
  ['UTF-8', 'us-ascii', Buffer.from],
  ['UTF-8', 'Shift_JIS', Buffer.from],
])('reads a file saved again as %s that still declares %s', async (_name, declared, encode) => {
  expect(await read(encode(declaring(declared) + rows('Müller')))).toEqual(['Müller']);
});

test.each([
  [singleBytes(rows('a', 'Müller')), 'line 3: not valid utf-8'],
  [singleBytes(rows(...Array(9_000).fill('a'), 'Müller')), 'line 9002: not valid utf-8'],
  [littleEndian(rows('a', '\ud800')), 'line 3: not valid utf-16le'],
])('names the file and line of bytes that are not valid (%#)', async (bytes, fault) => {
  await expect(read(bytes)).rejects.toThrow(`Rows.xml, ${fault}. Save the file as UTF-8.`);
});
