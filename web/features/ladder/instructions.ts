export interface InstructionType {
  shape: 'contact' | 'coil' | 'inline' | 'box';
  /** Outputs that close a rung sit at the right rail. */
  isOutput: boolean;
  /** What is drawn inside a contact or a coil. */
  mark?: string;
  /** The names of the operands, in order. */
  labels: readonly string[];
  /** The status bits drawn on the right of a timer or counter. */
  bits?: readonly string[];
}

const contact = (mark: string): InstructionType => ({
  shape: 'contact',
  isOutput: false,
  mark,
  labels: ['Bit'],
});
const coil = (mark: string): InstructionType => ({
  shape: 'coil',
  isOutput: true,
  mark,
  labels: ['Bit'],
});
const inline = (isOutput: boolean, ...labels: string[]): InstructionType => ({
  shape: 'inline',
  isOutput,
  labels,
});
const input = (...labels: string[]): InstructionType => ({ shape: 'box', isOutput: false, labels });
const output = (...labels: string[]): InstructionType => ({ shape: 'box', isOutput: true, labels });

/** Names that share a drawing share a row, among them those that version 36 renamed. */
const ROWS: [names: string, type: InstructionType][] = [
  ['XIC', contact('')],
  ['XIO', contact('/')],
  ['OTE', coil('')],
  ['OTL', coil('L')],
  ['OTU', coil('U')],
  ['RES', coil('RES')],
  ['JMP', coil('JMP')],
  ['ONS', inline(false, 'Storage Bit')],
  ['LBL', inline(false, 'Label')],
  ['AFI', inline(false)],
  ['NOP', inline(true)],
  ['TON TOF RTO', { ...output('Timer', 'Preset', 'Accum'), bits: ['EN', 'DN'] }],
  ['CTU', { ...output('Counter', 'Preset', 'Accum'), bits: ['CU', 'DN'] }],
  ['CTD', { ...output('Counter', 'Preset', 'Accum'), bits: ['CD', 'DN'] }],
  ['EQU NEQ GRT GEQ LES LEQ EQ NE GT GE LT LE', input('Source A', 'Source B')],
  ['LIM LIMIT', input('Low Limit', 'Test', 'High Limit')],
  ['MEQ', input('Source', 'Mask', 'Compare')],
  ['CMP', input('Expression')],
  ['MOV MOVE', output('Source', 'Dest')],
  ['MVM', output('Source', 'Mask', 'Dest')],
  ['ADD SUB MUL DIV', output('Source A', 'Source B', 'Dest')],
  ['CPT', output('Dest', 'Expression')],
  ['COP CPS FLL', output('Source', 'Dest', 'Length')],
  ['CLR', output('Dest')],
  ['JSR', output('Routine Name', 'Input Count')],
  ['MSG', output('Message Control')],
  ['GSV', output('Class Name', 'Instance Name', 'Attribute Name', 'Dest')],
  ['SSV', output('Class Name', 'Instance Name', 'Attribute Name', 'Source')],
];

const TYPES = new Map(
  ROWS.flatMap(([names, type]) => names.split(' ').map((name) => [name, type] as const)),
);

export function knownType(name: string): InstructionType | undefined {
  return TYPES.get(name.toUpperCase());
}

/** How to draw an instruction so that none of its operands is hidden. */
export function typeOf(name: string, operandCount: number): InstructionType {
  const type = knownType(name);
  if (!type) return output();
  if (type.shape !== 'box' && operandCount > 1) return { ...output(), isOutput: type.isOutput };
  // RSLogix 500 timers have a time base as well.
  if (type.labels[0] === 'Timer' && operandCount === 4) {
    return { ...type, labels: ['Timer', 'Time Base', 'Preset', 'Accum'] };
  }
  return type;
}
