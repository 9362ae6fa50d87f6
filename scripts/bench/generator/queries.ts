import { Random } from './random';
import { fill, title } from './text';

/** What people search for, from the commonest single words to a pasted sentence. */
const PATTERNS = [
  '{thing}',
  '{product}',
  '{product} {thing}',
  '{thing} {symptom}',
  '{product} {thing} {symptom}',
  '{part}',
  '{code}',
  'fault {code} {product}',
  '{name}',
  '{address}',
  '{rare}',
  '{rare} {thing}',
  '"{quality} {thing}"',
  'how to {action} the {thing} in {product}',
];

function withSlip(text: string): string {
  return text.replace(/([a-z]{3})([a-z])([a-z])/, '$1$3$2');
}

/** A seeded mix of search texts: words, codes, phrases, whole titles, typos and prefixes. */
export function searchQueries(count: number, seed = 2): string[] {
  const random = new Random(seed);
  const kinds = [
    ...PATTERNS.map((pattern) => () => fill(pattern, random)),
    () => title(random),
    () => withSlip(fill('{product} {thing}', random)),
    () => fill('{product} {thing}', random).slice(0, -1),
  ];
  return Array.from({ length: count }, (_, at) => kinds[at % kinds.length]?.() ?? '');
}
