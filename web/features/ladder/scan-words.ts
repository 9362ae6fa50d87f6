import { knownType } from './instructions';
import { RungError, type Token } from './rung';

const MARKS = new Map<string, 'open' | 'next' | 'close' | 'end'>([
  ['BST', 'open'],
  ['NXB', 'next'],
  ['BND', 'close'],
  ['EOR', 'end'],
]);
const OPERATORS = /^(AND|OR|XOR|NOT|MOD|SQR|ABS|NEG|SIN|COS|TAN|ASN|ACS|ATN|LOG|DEG|RAD|TOD|FRD)$/;

export function isWrittenInWords(text: string): boolean {
  const first = /^\s*([A-Za-z]+)(?!\s*\()(?:\s|$)/.exec(text)?.[1]?.toUpperCase() ?? '';
  return first === 'SOR' || first === 'BST' || knownType(first) !== undefined;
}

/** Reads the RSLogix 500 form: `SOR BST XIC I:0/0 NXB XIC B3:0/1 BND OTE O:0/0 EOR`. */
export function* scanWords(text: string): Generator<Token> {
  const words = [...text.matchAll(/\S+/g)].map((match) => ({ word: match[0], at: match.index }));
  let isInRung = false;
  let index = 0;
  for (let current = words[0]; current; current = words[index]) {
    const { word, at } = current;
    const name = word.toUpperCase();
    const mark = MARKS.get(name);
    index++;
    if (name === 'SOR') {
      if (isInRung) yield { kind: 'end', at };
    } else if (mark) {
      yield { kind: mark, at };
    } else if (startsInstruction(word)) {
      const operands: string[] = [];
      for (let next = words[index]; next; next = words[++index]) {
        if (!isOperand(next.word, name, operands.length)) break;
        operands.push(next.word);
      }
      yield { kind: 'instruction', name, operands: joinExpression(name, operands), at };
    } else {
      throw new RungError(`"${word.slice(0, 24)}" is not an instruction`, at);
    }
    isInRung = mark !== 'end';
  }
}

function startsInstruction(word: string): boolean {
  return knownType(word) !== undefined || /^[A-Z]{3}$/.test(word);
}

/** Nothing marks the end of an instruction's operands but their number, or the next mnemonic. */
function isOperand(word: string, name: string, taken: number): boolean {
  if (word.toUpperCase() === 'SOR' || MARKS.has(word.toUpperCase())) return false;
  const type = knownType(name);
  // In this form a JSR has its routine alone.
  if (type && taken < (name === 'JSR' ? 1 : type.labels.length)) return true;
  if (type && type.shape !== 'box') return false;
  if (type?.labels.includes('Expression') && OPERATORS.test(word)) return true;
  return !startsInstruction(word);
}

function joinExpression(name: string, operands: string[]): string[] {
  const start = knownType(name)?.labels.indexOf('Expression') ?? -1;
  if (start < 0 || operands.length <= start) return operands;
  return [...operands.slice(0, start), operands.slice(start).join(' ')];
}
