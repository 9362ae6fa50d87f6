import { expect, it } from 'vitest';
import { readL5x } from './read-l5x';

const exported = (inside) =>
  `\uFEFF<?xml version="1.0" encoding="UTF-8"?>
<RSLogix5000Content SoftwareRevision="36.00">
<Controller Name="Line4" ProcessorType="1756-L85E">${inside}</Controller>
</RSLogix5000Content>`.replaceAll('\n', '\r\n');
const program = (routines) =>
  exported(`<Programs><Program Name="Pumps"><Routines>${routines}</Routines></Program></Programs>`);

it('reads rungs with their numbers and comments, also from an export of rungs alone', () => {
  const { summary, routines } = readL5x(
    program(`<Routine Use="Reference" Name="Called"/><Routine Use="Context" Name="Main"><RLLContent>
<Rung Number="7"><Comment>
<![CDATA[Start if PV < SP]]>
</Comment><Text>
<![CDATA[XIC(A)OTE(B);]]>
</Text></Rung>
<Rung Number="8"><Text>NOP();</Text></Rung></RLLContent></Routine>`),
  );
  expect(summary).toBe('Line4 · 1756-L85E · version 36.00');
  expect(routines).toEqual([
    {
      owner: 'Pumps',
      name: 'Main',
      kind: 'ladder',
      rungs: [
        { number: '7', comment: 'Start if PV < SP', text: 'XIC(A)OTE(B);' },
        { number: '8', comment: '', text: 'NOP();' },
      ],
    },
  ]);
});

it('reads the Structured Text and operand names of an Add-On Instruction', () => {
  const lines = ['IF a < 5 THEN', '', '\tb := 1; '].map(
    (line) => `<Line>\n<![CDATA[${line}]]>\n</Line>`,
  );
  const { routines, operandLabels } = readL5x(
    exported(`<AddOnInstructionDefinitions><AddOnInstructionDefinition Name="Valve">
<Parameters><Parameter Name="EnableIn" Required="false"/><Parameter Name="Open" Required="true"/></Parameters>
<Routines><Routine Name="Logic" Type="ST"><STContent>${lines.join('\n')}</STContent></Routine></Routines>
</AddOnInstructionDefinition></AddOnInstructionDefinitions>`),
  );
  expect(routines).toEqual([
    { owner: 'Valve', name: 'Logic', kind: 'text', code: 'IF a < 5 THEN\n\n\tb := 1; ' },
  ]);
  expect(operandLabels.get('Valve')).toEqual(['Valve', 'Open']);
});

it('lists what it cannot draw', () => {
  const { routines } = readL5x(
    program(`<Routine Name="Loop" Type="FBD"/><Routine Name="Batch" Type="SFC"/>
<EncodedData EncodedType="Routine" Name="Recipe" Type="RLL">AAAA</EncodedData>`),
  );
  expect(routines.map(({ name, language }) => [name, language])).toEqual([
    ['Loop', 'Function Block Diagram'],
    ['Batch', 'Sequential Function Chart'],
    ['Recipe', 'Protected logic'],
  ]);
});

it.each([
  [program('').slice(0, -30), 'cut off'],
  ['<html><body/></html>', 'not a Studio 5000 export'],
  ['<!DOCTYPE a [<!ENTITY b "c">]><RSLogix5000Content/>', 'entities'],
])('says why it cannot read a file (%#)', (xml, reason) => {
  expect(() => readL5x(xml)).toThrow(reason);
});
