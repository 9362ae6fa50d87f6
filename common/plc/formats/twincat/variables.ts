import type { Tag } from '../../model/project';
import { described } from '../described';
import { arrayOf, type Initial, type InitialValues, type Shape } from '../plcopen/initial-values';
import { spelled, splitAt, type Token } from './tokens';

const SECTIONS = new Map([
  ['VAR', 'Local'],
  ['VAR_INPUT', 'Input'],
  ['VAR_OUTPUT', 'Output'],
  ['VAR_IN_OUT', 'InOut'],
  ['VAR_TEMP', 'Temp'],
  ['VAR_STAT', 'Static'],
  ['VAR_INST', 'Instance'],
  ['VAR_EXTERNAL', 'External'],
  ['VAR_GLOBAL', 'Global'],
  ['VAR_CONFIG', 'Configuration'],
  ['VAR_GENERIC', 'Generic'],
  ['STRUCT', ''],
  ['UNION', ''],
]);

const QUALIFIERS = new Set(['CONSTANT', 'RETAIN', 'NON_RETAIN', 'PERSISTENT']);
const ENDS = new Set(['END_VAR', 'END_STRUCT', 'END_UNION']);

/** Initial values are read by recursion, and each level goes over its tokens again. */
const MAX_DEPTH = 10;

export function opensSection({ word }: Token): boolean {
  return SECTIONS.has(word);
}

/** The variables of every section, or the members of a structure. */
export function readVariables(tokens: Token[], initials: InitialValues): Tag[] {
  const tags: Tag[][] = [];
  let section: string | undefined;
  let statement: Token[] = [];
  for (const token of tokens) {
    if (opensSection(token) || ENDS.has(token.word)) {
      section = SECTIONS.get(token.word);
      statement = [];
    } else if (statement.length === 0 && QUALIFIERS.has(token.word)) {
      if (token.word === 'CONSTANT' && section === 'Local') section = 'Constant';
    } else if (section !== undefined && token.text === ';') {
      tags.push(readStatement(statement, token, section, initials));
      statement = [];
    } else {
      statement.push(token);
    }
  }
  return tags.flat();
}

/** Reads such as `a, b AT %I* : INT := 5`. */
function readStatement(
  tokens: Token[],
  end: Token,
  section: string,
  initials: InitialValues,
): Tag[] {
  const [declared = [], value] = splitAt(tokens, ':=');
  const [head = [], type] = splitAt(declared, ':');
  if (!type) return [];
  const beside = described([...tokens, end].flatMap((token) => token.beside).join('\n'));
  const about = beside.description ? beside : described(tokens[0]?.above.join('\n'));
  const shape = shapeOf(type);
  const initial = value && initialOf(value, 0);
  return splitAt(head, ',').flatMap((named) => {
    const [name = [], address] = splitAt(named, 'AT');
    const tag: Tag = {
      name: spelled(name),
      ...shape,
      ...(section && { section }),
      ...(address && { address: spelled(address) }),
      ...about,
    };
    return tag.name ? [initials.give(tag, initial)] : [];
  });
}

export function shapeOf(tokens: Token[]): Shape {
  const [keyword, bracket] = tokens;
  const [head = []] = splitAt(tokens, 'OF');
  if (keyword?.word === 'ARRAY' && head.length < tokens.length) {
    const bounds = splitAt(head.slice(2, -1), ',').map((range): [string, string] => {
      const [low = [], high = []] = splitAt(range, '..');
      return [spelled(low), spelled(high)];
    });
    return arrayOf(bounds, spelled(tokens.slice(head.length + 1)));
  }
  // Brackets after any type but a string hold a subrange, or the arguments of FB_init.
  const isNamed = bracket?.text === '(' && !/^(?:W?STRING|\()$/.test(keyword?.word ?? '');
  return { type: spelled(isNamed ? tokens.slice(0, 1) : tokens) };
}

function initialOf(tokens: Token[], depth: number): Initial {
  const inner = tokens.slice(1, -1);
  const brackets = depth < MAX_DEPTH ? `${tokens[0]?.text ?? ''}${tokens.at(-1)?.text ?? ''}` : '';
  if (brackets === '[]') {
    const items = splitAt(inner, ',').map((item) => {
      const [count, bracket] = item;
      const isRepeated = bracket?.text === '(' && /^\d+$/.test(count?.text ?? '');
      return {
        times: isRepeated ? Number(count?.text) : 1,
        value: initialOf(isRepeated ? item.slice(2, -1) : item, depth + 1),
      };
    });
    return { items };
  }
  if (brackets === '()' && inner[1]?.text === ':=') {
    const members = splitAt(inner, ',').map((member): [string, Initial] => [
      member[0]?.text ?? '',
      initialOf(member.slice(2), depth + 1),
    ]);
    return { members };
  }
  return spelled(tokens);
}
