import { expect, it } from 'vitest';
import { followsTemplate } from './templates';

const template =
  '<p><strong>Product:</strong></p><ul><li>Version:</li></ul><p>Fault:<br>Tried:</p>';

it.each([
  [true, '<p>Product: S7</p><p>Version: 4</p><p>Fault: F7</p><p>Tried: a restart</p>'],
  [true, '<p>Product: S7</p><p>Tried: a restart</p>'],
  [false, '<p>Product: S7</p><p>Site: North</p>'],
  [false, '<p>My pump trips.</p>'],
])('says %s of whether %s was written from the template', (expected, text) => {
  expect(followsTemplate(text, template)).toBe(expected);
});
