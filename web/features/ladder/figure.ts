import { typeOf, type InstructionType } from './instructions';
import type { Instruction } from './rung';

// Sizes in pixels. Text is set in a monospace face, so it is measured by counting.
export const FONT_SIZE = 12;
export const LINE = 16;
export const SYMBOL_HALF_HEIGHT = 9;
export const BOX = { header: 22, padding: 8, bitWidth: 44 } as const;
const CHARACTER = FONT_SIZE * 0.6;
const WRAP_AT = 36;

/** The room that something takes, measured from the wire that runs through it. */
export interface Extent {
  width: number;
  above: number;
  below: number;
}

/** An instruction, measured and with its text set in lines. */
export interface Figure extends Extent {
  name: string;
  type: InstructionType;
  rows: { label: string; value: string }[];
  /** The width of the contact, coil or box itself. */
  bodyWidth: number;
}

/** Operand names of Add-On Instructions, by the instruction's name. */
export type OperandLabels = ReadonlyMap<string, readonly string[]>;

export function measureInstruction(instruction: Instruction, known?: OperandLabels): Figure {
  const { name, operands } = instruction;
  const type = typeOf(name, operands.length);
  const labels = type.shape === 'box' ? (known?.get(name) ?? type.labels) : [];
  const rows = operands.flatMap((operand, index) =>
    wrap(operand).map((value, line) => ({ label: (line === 0 && labels[index]) || '', value })),
  );
  return { name, type, rows, ...(type.shape === 'box' ? sizeBox : sizeSymbol)(name, type, rows) };
}

type Size = Extent & Pick<Figure, 'bodyWidth'>;

function sizeSymbol(name: string, type: InstructionType, rows: Figure['rows']): Size {
  const mark = type.shape === 'inline' ? name : (type.mark ?? '');
  const bodyWidth = type.shape === 'contact' ? 14 : even(Math.max(textWidth(mark), 10) + 14);
  return {
    bodyWidth,
    width: even(rows.reduce((most, row) => Math.max(most, textWidth(row.value)), bodyWidth + 16)),
    above: SYMBOL_HALF_HEIGHT + 2 + rows.length * LINE,
    below: SYMBOL_HALF_HEIGHT,
  };
}

function sizeBox(name: string, type: InstructionType, rows: Figure['rows']): Size {
  const inner = rows.reduce(
    (most, { label, value }) => Math.max(most, textWidth(label ? `${label}  ${value}` : value)),
    Math.max(textWidth(name), 48),
  );
  const bodyWidth = even(inner + 2 * BOX.padding);
  const lines = Math.max(rows.length, type.bits?.length ?? 0);
  return {
    bodyWidth,
    width: bodyWidth + (type.bits ? BOX.bitWidth : 0),
    above: BOX.header / 2,
    below: BOX.header / 2 + (lines > 0 ? lines * LINE + BOX.padding : 0),
  };
}

/** Breaks after a space or a dot where it can, so that names stay whole. */
function wrap(text: string): string[] {
  const line = new RegExp(`.{1,${WRAP_AT}}$|.{8,${WRAP_AT - 1}}[ .]|.{1,${WRAP_AT}}`, 'gsu');
  return text.match(line) ?? [''];
}

function textWidth(text: string): number {
  // East Asian characters take two cells.
  const wide = text.match(/[\u2E80-\uD7AF\uF900-\uFF60]/g)?.length ?? 0;
  return (text.length + wide) * CHARACTER;
}

/** Even widths keep centred symbols on whole pixels. */
function even(width: number): number {
  return 2 * Math.ceil(width / 2);
}
