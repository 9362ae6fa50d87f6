import { pino } from 'pino';

/** One JSON object a line, on standard error, so that a command's own output stays readable. */
export const log = pino({ timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
