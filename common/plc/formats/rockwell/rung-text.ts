import { formatNumber } from '../../../numbers';
import { partsOf, type Branch, type Series } from '../../model/parts';
import type { Network, Routine, Source } from '../../model/project';
import { IEC_RULES, type Rules } from '../../model/rules';
import { MAX_DEPTH } from '../series-parallel';
import { MAX_PARTS } from '../wiring';
import { dataFileTags } from './data-files';
import { isIec } from './named-pins';
import { LOGIX_RULES, SLC_RULES } from './rules';
import { scanBrackets } from './scan-brackets';
import { isWrittenInWords, scanWords } from './scan-words';
import { toPart, type AddOns } from './to-part';
import { RungError, type Token } from './tokens';

/** Legs may be empty, so the count of instructions does not bound them. */
const MAX_LEGS = 2 * MAX_PARTS;

export type Rung = Network & { kind: 'ladder'; text: string };

export interface Fault {
  message: string;
  /** An offset in the text. */
  at: number;
  length: number;
}

/** Until its edits are tested, a controller goes on running the rungs that they replace or delete. */
const EDITS = new Map<string, Network['edit']>([
  ['I', { label: 'Online edit: inserted', isScanned: false }],
  ['IR', { label: 'Online edit: replacement', isScanned: false }],
  ['R', { label: 'Online edit: being replaced', isScanned: true }],
  ['D', { label: 'Online edit: being deleted', isScanned: true }],
  ['rR', { label: 'Pending edit: replaces a rung being replaced', isScanned: false }],
  ['rI', { label: 'Pending edit: replaces an inserted rung', isScanned: false }],
  ['rN', { label: 'Pending edit: being replaced', isScanned: true }],
  ['e', { label: 'Pending edit: inserted', isScanned: false }],
  ['er', { label: 'Pending edit: replacement', isScanned: false }],
]);

export function editOf(type = 'N'): Network['edit'] {
  if (/^N?$/i.test(type)) return undefined;
  return EDITS.get(type) ?? { label: `Online edit: ${type}`, isScanned: false };
}

/** Reads one or more rungs of Rockwell rung text, or says why they cannot be drawn. */
export function readRungs(text: string, addOns?: AddOns): { rungs: Rung[] } | { fault: Fault } {
  try {
    const rungs = buildRungs(text, addOns);
    if (rungs.length > 0) return { rungs };
    return { fault: { message: 'there is no rung in it', at: 0, length: 0 } };
  } catch (error) {
    if (!(error instanceof RungError)) throw error;
    return { fault: { message: error.message, at: error.at, length: error.length } };
  }
}

export function findLadderFault(text: string): Fault | null {
  const read = readRungs(text);
  return 'fault' in read ? read.fault : null;
}

export function describeFault(text: string, { message, at, length }: Fault): string {
  if (length === 0) return message;
  const lines = text.slice(0, at).split('\n');
  return `${message} (line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1})`;
}

/** Rungs that stand alone, as a project of one routine. */
export function sourceOfRungs(networks: Network[]): Source {
  const tags = dataFileTags(networks);
  const routine: Routine = { name: '', language: 'Ladder', kind: 'networks', networks };
  const unit = { name: '', kind: 'Program', tags: [], routines: [routine] };
  const typed: Rules = networks.flatMap(partsOf).some(isIec)
    ? { ...IEC_RULES, noun: 'Rung' }
    : LOGIX_RULES;
  const rules = tags.length > 0 ? SLC_RULES : typed;
  return { project: { summary: '', rules, units: [unit], tags, types: [] }, unit, routine };
}

function buildRungs(text: string, addOns?: AddOns): Rung[] {
  const rungs: Rung[] = [];
  let builder = new RungBuilder(addOns);
  let start = 0;
  function endRung(end: number): void {
    const last = rungs.at(-1);
    const number = String(last ? Number(last.number) + 1 : 0);
    rungs.push({ number, ...builder.finish(), text: text.slice(start, end).trim() });
    [builder, start] = [new RungBuilder(addOns), end];
  }
  for (const token of isWrittenInWords(text) ? scanWords(text) : scanBrackets(text)) {
    if (token.kind === 'end') {
      endRung(token.after);
      continue;
    }
    // The number or type of the next rung also ends one that lacks its semicolon.
    if ((token.kind === 'number' || token.kind === 'type') && builder.hasParts) endRung(token.at);
    builder.add(token);
  }
  // People often leave out the end of the last rung.
  if (builder.hasParts) endRung(text.length);
  return rungs;
}

class RungBuilder {
  private readonly series: Series = [];
  private readonly open: { branch: Branch; at: number }[] = [];
  private readonly heading: Partial<Pick<Network, 'number' | 'comment' | 'edit'>> = {};
  private instructions = 0;
  private legs = 0;

  constructor(private readonly addOns?: AddOns) {}

  get hasParts(): boolean {
    return this.series.length > 0;
  }

  add(token: Token): void {
    const innermost = this.open.at(-1)?.branch;
    const series = innermost?.legs.at(-1) ?? this.series;
    if ('text' in token) {
      this.addHeading(token);
    } else if (token.kind === 'instruction') {
      refusePast(MAX_PARTS, ++this.instructions, 'instructions', token);
      series.push(toPart(token, this.addOns));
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

  finish(): RungBuilder['heading'] & { kind: 'ladder'; series: Series } {
    const unclosed = this.open.at(-1);
    if (unclosed) throw new RungError('a branch is never closed', unclosed.at);
    return { ...this.heading, kind: 'ladder', series: this.series };
  }

  private addHeading({ kind, text }: Token & { text: string }): void {
    const { heading } = this;
    if (kind === 'number') heading.number = text;
    else if (kind === 'type') heading.edit = editOf(text);
    else heading.comment = heading.comment ? `${heading.comment}\n${text}` : text;
  }

  private addLeg(branch: Branch, token: Token): void {
    refusePast(MAX_LEGS, ++this.legs, 'legs', token);
    branch.legs.push([]);
  }
}

function refusePast(limit: number, count: number, what: string, { at }: Token): void {
  if (count > limit) throw new RungError(`a rung has more than ${formatNumber(limit)} ${what}`, at);
}
