import { expect, it } from 'vitest';
import { completeTag, parseTags } from './tags-text';

it.each([
  ['变频器，Modbus、PLC, #HMI', ['变频器', 'Modbus', 'PLC', 'HMI']],
  ['محرك،\u200f إنذار ،PLC', ['محرك', 'إنذار', 'PLC']],
  ['C#, #C++, ＃F#, I/O #2, OPC UA', ['C#', 'C++', 'F#', 'I/O #2', 'OPC UA']],
  ['#HMI #OPC UA　＃报警, #Pump #2', ['HMI', 'OPC UA', '报警', 'Pump #2']],
  ['plc, PLC,ＰＬＣ, #plc', ['plc']],
  [' , #,、', []],
])('reads the tags in %s', (text, tags) => {
  expect(parseTags(text)).toEqual(tags);
});

it.each([
  ['mod|', 'Modbus, |'],
  ['PLC，#mod|', 'PLC， Modbus, |'],
  ['PLC, m|od, HMI', 'PLC, Modbus|, HMI'],
  ['#HMI #mod|', 'HMI, Modbus, |'],
])('completes the tag at the caret in %s', (typed, completed) => {
  const { text, caret } = completeTag(typed.replace('|', ''), typed.indexOf('|'), 'Modbus');
  expect(`${text.slice(0, caret)}|${text.slice(caret)}`).toBe(completed);
});
