import { expect, it } from 'vitest';
import { directionOf, isolate } from './direction';

it.each([
  ['المحرك لا يعمل مع PLC بعد التحديث.', 'rtl'],
  ['PLC لا يعمل بعد التحديث.', 'rtl'],
  ['محرك Siemens Sinamics G120', 'rtl'],
  ['16#80C8: המשאבה נעצרה', 'rtl'],
  ['@anna شكرا', 'rtl'],
  ['https://example.com/manual راجع', 'rtl'],
  ['@أحمد', 'rtl'],
  ['@أحمد is the drive back?', 'ltr'],
  ['The panel says إنذار after a restart', 'ltr'],
  ['变频器报警', 'ltr'],
  ['۴۰۳۷ = 4037', undefined],
  ['', undefined],
])('%s runs %s', (text, direction) => {
  expect(directionOf(text)).toBe(direction);
});

it('isolates only text that could change places with its neighbours', () => {
  expect(isolate('Pump 3, 王工')).toBe('Pump 3, 王工');
  expect(isolate('PLC لا يعمل.')).toBe('\u2067PLC لا يعمل.\u2069');
  expect(isolate('What is إنذار')).toBe('\u2066What is إنذار\u2069');
});
