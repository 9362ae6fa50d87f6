import type { Routine } from '../../model/project';
import { described } from '../described';
import { all, first, type XmlElement } from '../xml';
import { readNetworks } from './networks';
import type { Origin } from './nodes';
import { textOf } from './text';

export const LANGUAGES = {
  LD: 'Ladder',
  FBD: 'Function Block Diagram',
  CFC: 'Continuous Function Chart',
  SFC: 'Sequential Function Chart',
  ST: 'Structured Text',
  IL: 'Instruction List',
};

const PLAIN_DECLARATION = 'addData/data/InterfaceAsPlainText';

/** One for each body of a POU, action, transition, method or accessor. */
export function readRoutines(holder: XmlElement, name: string, origin: Origin): Routine[] {
  const bodies = all(holder, 'body');
  const declaration = textOf(
    first(holder, PLAIN_DECLARATION) ?? first(holder, `interface/${PLAIN_DECLARATION}`),
  ).trim();
  // The documentation of anything else describes its unit.
  const isPlain = holder.name === 'action' || holder.name === 'transition';
  const about = isPlain ? textOf(first(holder, 'documentation')) : '';
  return bodies.map((body, index) => ({
    ...readBody(body, bodies.length > 1 ? `${name} (${index + 1})` : name, origin),
    ...described(index === 0 ? about : '', textOf(first(body, 'documentation'))),
    ...(index === 0 && declaration && { declaration }),
  }));
}

function readBody(body: XmlElement, name: string, origin: Origin): Routine {
  // CODESYS writes an empty ST body beside a chart, for the sake of other products.
  const content =
    first(body, 'addData/data/CFC') ??
    body.children.find((child) => Object.hasOwn(LANGUAGES, child.name));
  switch (content?.name) {
    case 'LD':
    case 'FBD':
    case 'CFC': {
      const networks = readNetworks(content, origin);
      return { name, language: LANGUAGES[content.name], kind: 'networks', networks };
    }
    case 'ST':
    case 'IL': {
      const syntax = content.name === 'ST' ? 'iecst' : 'iecil';
      const code = textOf(content).trimEnd();
      return { name, language: LANGUAGES[content.name], kind: 'text', syntax, code };
    }
    case 'SFC':
      return { name, language: LANGUAGES.SFC, kind: 'unreadable', reason: SFC_REASON };
    default:
      return { name, language: 'Unknown', kind: 'unreadable', reason: UNKNOWN_REASON };
  }
}

const SFC_REASON = 'it is a Sequential Function Chart, of which only the named actions are shown';
const UNKNOWN_REASON = 'its body is empty, or in a language that PLCopen XML does not define';
