import { formatNumber } from '@common/numbers';
import { readLiteral } from '@common/plc/model/literal';
import { rangeOf, TIME, wrap, type Elementary, type Value } from '@common/plc/model/types';

/** The value that a text stands for in a tag of this type, or why it is none. */
export function readValue(text: string, type: Elementary): Value | string {
  const isPattern = /^\s*\d+#/.test(text);
  const plain = text.replace(/^(\s*-?\d+),(\d{1,2}\s*)$/, '$1.$2').replace(/^(\s*-?)\./, '$10.');
  const { value } = readLiteral(plain) ?? (type === TIME ? readLiteral(`T#${plain}`) : null) ?? {};
  if (value === undefined)
    return type === TIME
      ? 'Type a time, such as 2s or 500ms.'
      : 'Type a number, such as 12, 2.5 or 16#FF.';
  if (type.kind === 'real') return value;
  if (!Number.isInteger(Number(value))) return `${type.name} holds whole numbers.`;
  const [lowest, highest] = rangeOf(type);
  if (isPattern && value < 2 ** type.bits) return wrap(BigInt(value), type);
  return value < lowest || value > highest
    ? `${type.name} holds ${formatNumber(lowest)} to ${formatNumber(highest)}.`
    : value;
}
