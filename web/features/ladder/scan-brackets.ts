import { RungError, type Token } from './rung';

const MARKS = { '[': 'open', ',': 'next', ']': 'close', ';': 'end' } as const;

/** Reads the Logix 5000 form: `[XIC(A) ,XIC(B) ]OTE(C);`. */
export function* scanBrackets(text: string): Generator<Token> {
  // L5K exports put `N:` before each rung.
  const next = /\s*(?:N:\s*)?(([[,\];])|([A-Za-z_]\w*)\s*\(|\S{1,24})/y;
  for (let match = next.exec(text); match; match = next.exec(text)) {
    const [, found = '', mark, name] = match;
    const at = next.lastIndex - found.length;
    if (mark) {
      yield { kind: MARKS[mark as keyof typeof MARKS], at };
    } else if (name) {
      const call = readOperands(text, next.lastIndex);
      if (!call) throw new RungError(`"${name}(" is never closed`, at);
      next.lastIndex = call.end;
      yield { kind: 'instruction', name, operands: call.operands, at };
    } else {
      throw new RungError(`"${found}" is not an instruction`, at);
    }
  }
}

/** Reads up to the closing `)`. Commas and brackets inside brackets or quotes do not count. */
function readOperands(text: string, from: number): { operands: string[]; end: number } | null {
  const operands: string[] = [];
  let start = from;
  let depth = 0;
  let isQuoted = false;
  for (let at = from; at < text.length; at++) {
    const character = text[at];
    if (isQuoted) {
      if (character === '$') at++;
      else if (character === "'") isQuoted = false;
    } else if (character === "'") {
      isQuoted = true;
    } else if (character === '(' || character === '[') {
      depth++;
    } else if (depth > 0) {
      if (character === ')' || character === ']') depth--;
    } else if (character === ']' || character === ';') {
      return null;
    } else if (character === ',' || character === ')') {
      const operand = text.slice(start, at).trim();
      if (operand || operands.length > 0 || character === ',') operands.push(operand);
      if (character === ')') return { operands, end: at + 1 };
      start = at + 1;
    }
  }
  return null;
}
