import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { SaxesParser } from 'saxes';
import { encodingOf } from '@api/system/encoding';
import { ImportError } from './source';

export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  place: string;
}

/** Only a declared code page is trusted: a file saved again as UTF-8 often still declares UTF-16. */
function expectedEncoding(head: Buffer): string {
  const parser = new SaxesParser();
  try {
    parser.write(head.toString('latin1', 0, 200));
  } catch {
    // Only the declaration is wanted here. `readXml` reports broken XML, with its line.
  }
  const declared = parser.xmlDecl.encoding ?? '';
  return /^(?:windows-125\d|iso-8859-[1-9]5?)$/i.test(declared) ? declared : 'utf-8';
}

/** Streams the elements of an XML file in any common encoding. A fault names its file and line. */
export async function* readXml(path: string): AsyncGenerator<XmlElement> {
  const parser = new SaxesParser();
  const place = (): string => `${basename(path)}, line ${parser.line}`;
  const elements: XmlElement[] = [];
  let line = '';
  parser.on('opentagstart', () => (line = place()));
  parser.on('opentag', ({ name, attributes }) => elements.push({ name, attributes, place: line }));
  parser.on('error', ({ message }) => {
    // Real dumps hold references to control characters, such as &#x1B;, which XML forbids.
    if (message.includes('malformed character entity')) return;
    throw new ImportError(`${place()}: broken XML: ${message.replace(/^\d+:\d+: /, '')}`);
  });

  let decoder: TextDecoder | undefined;
  const decode = (chunk: Buffer): string => {
    decoder ??= new TextDecoder(encodingOf(chunk, expectedEncoding(chunk)), { fatal: true });
    try {
      return decoder.decode(chunk, { stream: true });
    } catch {
      const lossy = new TextDecoder(decoder.encoding).decode(chunk);
      parser.write(lossy.replace(/^\ufffd+/, '').split('\ufffd', 1)[0] ?? '');
      throw new ImportError(`${place()}: not valid ${decoder.encoding}. Save the file as UTF-8.`);
    }
  };

  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    parser.write(decode(chunk));
    yield* elements.splice(0);
  }
  parser.close();
}
