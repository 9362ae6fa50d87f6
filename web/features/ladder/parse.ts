import { formatLimit } from '@common/limits';
import { RungError, type Branch, type Series, type Token } from './rung';
import { scanBrackets } from './scan-brackets';
import { isWrittenInWords, scanWords } from './scan-words';

const MAX_DEPTH = 10;
const MAX_INSTRUCTIONS = 1_000;
/** Legs may be empty, so the count of instructions does not bound them. */
const MAX_LEGS = 2 * MAX_INSTRUCTIONS;

export type ParsedLadder = { rungs: Series[] } | { reason: string };

/** Reads one or more rungs of Rockwell rung text, or says why they cannot be drawn. */
export function parseLadder(text: string): ParsedLadder {
  try {
    const rungs = buildRungs(scan(text));
    return rungs.length > 0 ? { rungs } : { reason: 'there is no rung in it' };
  } catch (error) {
    if (!(error instanceof RungError)) throw error;
    const lines = text.slice(0, error.at).split('\n');
    const column = (lines.at(-1)?.length ?? 0) + 1;
    return { reason: `${error.message} (line ${lines.length}, column ${column})` };
  }
}

/** The text of each rung as it was written, for a text that `parseLadder` reads. */
export function splitRungs(text: string): string[] {
  const ends = [...scan(text)]
    .filter(({ kind }) => kind === 'end')
    // The SOR of the next rung also ends one, but is no part of it.
    .map(({ at }) => at + (/^(?:;|EOR)/i.exec(text.slice(at, at + 3))?.[0].length ?? 0));
  return [0, ...ends].map((start, index) => text.slice(start, ends[index]).trim()).filter(Boolean);
}

function scan(text: string): Iterable<Token> {
  return isWrittenInWords(text) ? scanWords(text) : scanBrackets(text);
}

function buildRungs(tokens: Iterable<Token>): Series[] {
  const rungs: Series[] = [];
  let builder = new RungBuilder();
  for (const token of tokens) {
    if (token.kind === 'end') {
      rungs.push(builder.finish());
      builder = new RungBuilder();
    } else {
      builder.add(token);
    }
  }
  // People often leave out the end of the last rung.
  const last = builder.finish();
  return last.length > 0 ? [...rungs, last] : rungs;
}

class RungBuilder {
  private readonly rung: Series = [];
  private readonly open: { branch: Branch; at: number }[] = [];
  private instructions = 0;
  private legs = 0;

  add(token: Token): void {
    const innermost = this.open.at(-1)?.branch;
    const series = innermost?.legs.at(-1) ?? this.rung;
    if (token.kind === 'instruction') {
      refusePast(MAX_INSTRUCTIONS, ++this.instructions, 'instructions', token);
      series.push({ kind: 'instruction', name: token.name, operands: token.operands });
    } else if (token.kind === 'open') {
      const branch: Branch = { kind: 'branch', legs: [] };
      series.push(branch);
      refusePast(MAX_DEPTH, this.open.push({ branch, at: token.at }), 'levels of branches', token);
      this.addLeg(branch, token);
    } else if (!innermost) {
      const what = token.kind === 'next' ? 'a leg starts' : 'a branch ends';
      throw new RungError(`${what} where no branch is open`, token.at);
    } else if (token.kind === 'next') {
      this.addLeg(innermost, token);
    } else {
      this.open.pop();
    }
  }

  finish(): Series {
    const unclosed = this.open.at(-1);
    if (unclosed) throw new RungError('a branch is never closed', unclosed.at);
    return this.rung;
  }

  private addLeg(branch: Branch, token: Token): void {
    refusePast(MAX_LEGS, ++this.legs, 'legs', token);
    branch.legs.push([]);
  }
}

function refusePast(limit: number, count: number, what: string, { at }: Token): void {
  if (count > limit) throw new RungError(`a rung has more than ${formatLimit(limit)} ${what}`, at);
}
