import type { Routine, Tag, Unit } from '../../model/project';
import { described } from '../described';
import type { InitialValues } from '../plcopen/initial-values';
import { LANGUAGES } from '../plcopen/routines';
import { textOf } from '../plcopen/text';
import { all, first, within, type XmlElement } from '../xml';
import { splitAt, tokensOf, type Token } from './tokens';
import { opensSection, readVariables, shapeOf } from './variables';

const KINDS = new Map([
  ['PROGRAM', 'Program'],
  ['FUNCTION', 'Function'],
  ['FUNCTION_BLOCK', 'Function block'],
  ['INTERFACE', 'Interface'],
]);

const NETWORKS_REASON =
  'TwinCAT keeps it in a form of its own. Export it as PLCopen XML to see ladder and FBD';

/** A POU or an interface, and after it each of its methods and properties. */
export function readUnits(pou: XmlElement, initials: InitialValues): Unit[] {
  const unit = readUnit(pou, [...all(pou, 'Action'), ...all(pou, 'Transition')], initials);
  const members = [...all(pou, 'Method'), ...all(pou, 'Property')].map((member) => ({
    ...readUnit(member, [...all(member, 'Get'), ...all(member, 'Set')], initials),
    name: `${unit.name}.${nameOf(member)}`,
    kind: member.name,
  }));
  return [unit, ...members];
}

export function nameOf(element: XmlElement): string {
  return element.attributes.Name ?? element.name;
}

export function declarationOf(element: XmlElement): string {
  return textOf(first(element, 'Declaration')).trim();
}

/** The comments that come before the first section. */
export function descriptionOf(tokens: Token[]): { description?: string } {
  const head = headOf(tokens);
  const comments = head.flatMap(({ above, beside }) => [...above, ...beside]);
  return described(comments.join('\n'), tokens[head.length]?.above.join('\n'));
}

function headOf(tokens: Token[]): Token[] {
  const end = tokens.findIndex(opensSection);
  return end < 0 ? tokens : tokens.slice(0, end);
}

function readUnit(holder: XmlElement, parts: XmlElement[], initials: InitialValues): Unit {
  const name = nameOf(holder);
  const tokens = tokensOf(declarationOf(holder));
  const [, returned] = splitAt(headOf(tokens), ':');
  const type = returned?.filter(({ text }) => text !== ';');
  const result: Tag[] = type ? [{ name, ...shapeOf(type), section: 'Return' }] : [];
  const declared = [tokens, ...parts.map((part) => tokensOf(declarationOf(part)))];
  return {
    name,
    kind: KINDS.get(tokens[0]?.word ?? '') ?? 'POU',
    ...descriptionOf(tokens),
    tags: [...result, ...declared.flatMap((each) => readVariables(each, initials))],
    routines: [holder, ...parts].map(readRoutine),
  };
}

function readRoutine(holder: XmlElement): Routine {
  const declaration = declarationOf(holder);
  const head = { name: nameOf(holder), ...(declaration && { declaration }) };
  const body = first(holder, 'Implementation')?.children[0];
  if (!body || body.name === 'ST') {
    const code = textOf(body).trimEnd();
    return { ...head, language: LANGUAGES.ST, kind: 'text', syntax: 'iecst', code };
  }
  return { ...head, language: languageOf(body), kind: 'unreadable', reason: NETWORKS_REASON };
}

/** Ladder, FBD and Instruction List are three views of one list of networks. */
function languageOf(body: XmlElement): string {
  const view = within(body, 'v').find(({ attributes }) => attributes.n === 'DefaultViewMode');
  const key = (view?.text.replaceAll('"', '') ?? body.name).toUpperCase();
  return new Map(Object.entries(LANGUAGES)).get(key) ?? 'Graphical';
}
