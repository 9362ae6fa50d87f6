import { plural } from '@common/numbers';
import type { Message } from './exchange';
import { FUNCTIONS, OTHER_FUNCTIONS, type Reading, type Run, type Table } from './functions';
import { bothNumberings } from './numbers';

const EXCEPTIONS: Record<number, string | undefined> = {
  1: 'illegal function',
  2: 'illegal data address',
  3: 'illegal data value',
  4: 'server device failure',
  5: 'acknowledge',
  6: 'server device busy',
  7: 'negative acknowledge',
  8: 'memory parity error',
  10: 'gateway path unavailable',
  11: 'gateway target device failed to respond',
};

export function nameException(code: number): string {
  return `${code}, ${EXCEPTIONS[code] ?? 'which the protocol does not define'}`;
}

export function nameFunction(code: number): string {
  return FUNCTIONS[code]?.name ?? OTHER_FUNCTIONS[code] ?? '';
}

function nameRun({ address, quantity }: Run, table: Table): string {
  const place = `${quantity === 1 ? 'at' : 'from'} address ${bothNumberings(address, table)}`;
  return `${plural(quantity, table)} ${place}`;
}

function nameWork({ read, written }: Reading, table: Table): string {
  const works = [
    written && `write ${nameRun(written, table)}`,
    read && `read ${nameRun(read, table)}`,
  ];
  return works.filter(Boolean).join(', then ');
}

function nameContent({ frame, readings, request }: Message): string {
  const [reading] = readings;
  const table = FUNCTIONS[frame.code]?.table;
  if (reading?.exception !== undefined) {
    const asked = request && table ? `, when asked to ${nameWork(request, table)}` : '';
    return `exception ${nameException(reading.exception)}${asked}`;
  }
  if (!reading || !table) return nameFunction(frame.code);
  if (reading.role === 'request') return nameWork(reading, table);
  if (reading.written) return `wrote ${nameRun(reading.written, table)}`;
  if (request?.read) return nameRun(request.read, table);
  const bytes = reading.values?.length ?? 0;
  return table.endsWith('register')
    ? plural(bytes / 2, table)
    : `${plural(bytes, 'byte')} of ${table}s`;
}

/** Such as "RTU request" and "unit 1, read 10 holding registers from address 0 (40001)". */
export function summaryOf(message: Message): { title: string; content: string } {
  const { frame, readings } = message;
  const role = readings.map((reading) => reading.role).join(' or ') || 'frame';
  return { title: `${frame.kind} ${role}`, content: `unit ${frame.unit}, ${nameContent(message)}` };
}
