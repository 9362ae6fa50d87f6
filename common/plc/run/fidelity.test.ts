import { describe, expect, it } from 'vitest';
import { iecBlock } from '../formats/iec-blocks';
import { readExport } from '../formats/read-export';
import { sourceOfRungs } from '../formats/rockwell/rung-text';
import { l5x, l5xProgram } from '../formats/rockwell/testing';
import { writeRung } from '../formats/rockwell/write-rung';
import { symbol, variable } from '../formats/symbols';
import { networksOf } from '../model/project';
import { describeAssumptions, describeSkipped, describeStandIn } from './caveats';
import { Bench, runnableIn } from './testing';
import { watchedTags } from './watch';

const tag = (name, type, data, rest = '') =>
  `<Tag Name="${name}" DataType="${type}" ${rest}><Data Format="L5K">${data}</Data></Tag>`;

function exported(tags, rung, types = '') {
  const routine = `<Routine Name="Main" Type="RLL"><RLLContent><Rung><Text>${rung}</Text></Rung></RLLContent></Routine>`;
  return new Bench(
    runnableIn(
      readExport(l5x(`<DataTypes>${types}</DataTypes><Tags>${tags}</Tags>${l5xProgram(routine)}`)),
    )[0],
  );
}

function wired(parts, ...links) {
  const wires = links.map(([from, output, to, input]) => ({
    from: { part: from, role: output },
    to: { part: to, role: input },
  }));
  return new Bench(sourceOfRungs([{ number: '1', kind: 'blocks', diagram: { parts, wires } }]));
}

const assumptions = ({ program }) => describeAssumptions(program, watchedTags(program));

describe('numbers in Logix', () => {
  it.each([
    ['AND(Raw,16#FFFF,N)', 65_535],
    ['OR(Raw,16#1_0000,N)', 131_071],
    ['NOT(Raw,N)', -65_536],
    ['NOT(Raw,Raw)MOV(Raw,N)', 0],
    ['MVM(Raw,-1,N)', 65_535],
    ['MEQ(Raw,-1,16#FFFF)MOV(1,N)', 1],
    ['CPT(N,Raw AND 16#FFFF)', 65_535],
    ['EQU(Raw,16#FFFF)MOV(1,N)', 0],
    ['EQU(Raw,16#FFFF_FFFF)MOV(1,N)', 1],
    ['MOV(16#8000_0000,N)', -(2 ** 31)],
    ['SQR(-25,N)', 5],
  ])('works out %s as %d, with an INT of -1', (rung, expected) => {
    const bench = exported(tag('Raw', 'INT', -1), rung).scan();
    expect([bench.get('N'), bench.state.warnings]).toEqual([expected, []]);
  });

  it('reports a real number that is divided by zero', () => {
    expect(new Bench('DIV(1.5,Zero,R);').scan().state.warnings).toEqual([
      'Rung 0 gave a result that does not fit a REAL.',
    ]);
  });

  it('says when a guess makes a division lose its fraction', () => {
    expect(assumptions(new Bench('CPT(Level,Raw / 16000 * 100);DIV(A,2.0,B);'))).toEqual([
      expect.stringContaining('Nothing declares Level, Raw, so the division is in whole numbers'),
    ]);
  });
});

it('gives its preset to a timer that an index picks', () => {
  const bench = new Bench('TON(T[I],500,0);').hold({ I: 2 }, 490);
  expect([bench.get('T[2].DN'), bench.scan().get('T[2].DN')]).toEqual([0, 1]);
});

it('does not take an indexed address of RSLogix 500 for a tag of its own', () => {
  expect(describeSkipped(new Bench('MOV #N7:0 N7:10').program)).toEqual([
    'MOV (Rung 0): #N7:0 is an indexed address',
  ]);
});

describe('an export with no decorated data', () => {
  it('has the values of its arrays', () => {
    const tags = [
      tag('Steps', 'DINT', '[4,-5,\n6]', 'Dimensions="3"'),
      tag('Flags', 'BOOL', '[2#0,2#1]', 'Dimensions="2"'),
      tag('T', 'TIMER', '[[0,100,0],[536870912,250,7]]', 'Dimensions="2"'),
    ];
    const bench = exported(tags.join(''), 'NOP();');
    expect(
      ['Steps[1]', 'Flags[1]', 'T[1].PRE', 'T[1].ACC', 'T[1].DN'].map((name) => bench.get(name)),
    ).toEqual([-5, 1, 250, 7, 1]);
  });

  it('does not pass off a preset that it cannot read as 0', () => {
    const tags = `${tag('Pump', 'Motor', '[1,[0,750,0]]')}<Tag Name="T" DataType="TIMER"><Data>00 00</Data></Tag>`;
    const bench = exported(tags, 'XIC(Pump.Run)TON(T,?,?);');
    expect(writeRung(networksOf(bench.program.main)[0].series)).toContain('TON(T,?,?)');
    expect(assumptions(bench).join()).toContain('no stored value that can be read for Pump.Run');
  });
});

describe('after a part that is not simulated', () => {
  it.each(["EQU(Name,'Pump')", 'Debounce(D,IN:=*,Q=>*)', 'Debounce(D,IN:=*)'])(
    'the rung is as it was before %s',
    (part) => {
      const bench = new Bench(`XIC(A)${part}OTE(Y);`);
      expect([0, 1].map((A) => bench.hold({ A }, 0).get('Y'))).toEqual([0, 1]);
    },
  );

  it('the notice says that a test counts as true', () => {
    expect(describeStandIn(new Bench('XIC(S:V)OTE(Y);').program)).toContain('counts as true');
    expect(describeStandIn(new Bench('MSG(M);').program)).not.toContain('test');
  });

  it('a tag at its output keeps what the reader sets, and the notice tells of its wires', () => {
    const block = iecBlock('PID', [{ label: 'Y', side: 'out' }], 'Loop');
    const bench = wired([block, variable('Valve', true)], [0, 'Y', 1, 'IN']);
    expect(bench.hold({ Valve: 40 }, 10).get('Valve')).toBe(40);
    expect(describeStandIn(bench.program)).toContain('carries 0');
  });
});

it('does not write a variable whose block is disabled', () => {
  const move = iecBlock('MOVE', [
    { label: 'EN', side: 'in', operand: 'Go' },
    { label: 'IN', side: 'in', operand: '5' },
    { label: 'OUT', side: 'out' },
  ]);
  const bench = wired([move, variable('Step', true)], [0, 'OUT', 1, 'IN'], [0, 'ENO', 1, 'EN']);
  expect(bench.hold({ Step: 2 }, 0).get('Step')).toBe(2);
  expect(bench.hold({ Go: 1 }, 0).get('Step')).toBe(5);
});

it('quotes the edge of a pin that has an operand', () => {
  const flipFlop = iecBlock(
    'RS',
    [
      { label: 'S', side: 'in', isPower: true },
      { label: 'R1', side: 'in', operand: 'Clear', edge: 'rising' },
      { label: 'Q1', side: 'out', isPower: true },
    ],
    'F',
  );
  const bench = new Bench(writeRung([flipFlop, symbol('coil', 'Y')])).set({ Clear: 1 });
  expect([bench.scan().get('Y'), bench.scan().get('Y')]).toEqual([0, 1]);
});

it('takes a member that overlays another for a bit of it', () => {
  const type = `<DataType Name="Ports"><Members><Member Name="All" DataType="DINT"/>
<Member Name="Second" DataType="BIT" Target="All" BitNumber="1"/></Members></DataType>`;
  const bench = exported(tag('P', 'Ports', '[0]'), 'MOV(4,P.All)OTE(P.Second);', type);
  expect(bench.scan().get('P.All')).toBe(6);
});

it('divides integers as real numbers in a box of that type', () => {
  const [{ series }] = networksOf(new Bench('DIV(IN1:=7,IN2:=2,OUT=>R);').program.main);
  expect(
    wired([{ ...series[0], type: 'Real' }])
      .scan()
      .get('R'),
  ).toBe(3.5);
});

it('keeps a negated output negated while its block is disabled', () => {
  const bench = new Bench('TON(T,EN:=Go,IN:=*,PT:=T#1s,Q=>NOT *)OTE(Y);');
  expect([1, 0].map((Go) => bench.hold({ Go }, 0).get('Y'))).toEqual([1, 1]);
});

it('negates a real literal at a pin as it does a real tag', () => {
  const negated = (operand: string): number => {
    const move = iecBlock('MOVE', [
      { label: 'IN', side: 'in', operand, isNegated: true },
      { label: 'OUT', side: 'out', operand: 'Y' },
    ]);
    return wired([move]).set({ Y: 7 }).scan().get('Y');
  };
  expect(['1.5', '0.0'].map(negated)).toEqual([0, 1]);
});
