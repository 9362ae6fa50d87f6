import { describe, expect, it } from 'vitest';
import { describeAssumptions, describeSkipped } from './caveats';
import { scan } from './scan';
import { Bench } from './testing';
import { watchedTags } from './watch';

const values = (bench, ...names) => names.map((name) => bench.get(name));

describe('bits', () => {
  it('seals in until Stop', () => {
    const bench = new Bench('[XIC(Start),XIC(Run)]XIO(Stop)OTE(Run);').pulse('Start');
    expect(bench.scan(5).get('Run')).toBe(1);
    expect(bench.pulse('Stop').get('Run')).toBe(0);
  });

  it('lets the last coil win', () => {
    expect(new Bench('XIC(A)OTE(Y);XIC(B)OTE(Y);').set({ A: 1 }).scan().get('Y')).toBe(0);
  });

  it('sees a bit that a later rung writes in the next scan', () => {
    const bench = new Bench('XIC(M)OTE(Y);XIC(A)OTE(M);').set({ A: 1 });
    expect([bench.scan().get('Y'), bench.scan().get('Y')]).toEqual([0, 1]);
  });

  it.each([
    ['XIC(A)ONS(S)ADD(N,1,N);', 1, 1],
    ['XIC(A)OSR(S,P);XIC(P)ADD(N,1,N);', 1, 1],
    ['XIC(A)OSF(S,P);XIC(P)ADD(N,1,N);', 0, 1],
    ['XIC A OSR B3:0/0 ADD N 1 N', 1, 1],
    ['CONTACT_P(A)ADD(N,1,N);', 1, 1],
    ['CONTACT_N(A,M)ADD(N,1,N);', 0, 1],
    ['XIC(A)COIL_N(P);XIC(P)ADD(N,1,N);', 0, 1],
    ['XIC(A)R_TRIG(Edge,CLK:=*,Q=>*)ADD(N,1,N);', 1, 1],
    ['XIC(A)ADD(EN:=RISING *,IN1:=N,IN2:=1,OUT=>N);', 1, 1],
    ['XIC(S:FS)ADD(N,1,N);XIC(A)NOP();', 1, 1],
  ])('counts one edge with %s', (rungs, whileOn, afterOff) => {
    const bench = new Bench(rungs).scan(2);
    expect(bench.hold({ A: 1 }, 100).get('N')).toBe(whileOn);
    expect(bench.hold({ A: 0 }, 100).get('N')).toBe(afterOff);
  });

  it('takes a bit as part of its word, and ignores letter case', () => {
    const bench = new Bench('MOV(5,W);XIC(W.2)OTE(Y);XIC(w.[Two])OTE(V.31);').set({ two: 2 });
    expect(values(bench.scan(), 'y', 'V')).toEqual([1, -(2 ** 31)]);
    expect(new Bench('XIC(pump)OTE(Y);XIC(A)OTE(PUMP);').set({ A: 1 }).scan(2).get('Y')).toBe(1);
  });

  it('keeps a quoted name with a dot apart from a bit', () => {
    const bench = new Bench('OTE("S7.1")XIO("S7")OTE(Y);').scan();
    expect([bench.get('Y'), describeSkipped(bench.program)]).toEqual([1, []]);
  });

  it.each([
    ['SR(F,R:=B)', 1],
    ['RS(F,R1:=B)', 0],
  ])('lets the right input of %s win', (block, expected) => {
    const bench = new Bench(`XIC(A)${block}OTE(Y);`);
    expect(bench.pulse('A').get('Y')).toBe(1);
    expect(bench.hold({ A: 1, B: 1 }, 0).get('Y')).toBe(expected);
  });
});

describe('timers and counters', () => {
  it.each([
    ['TON', 0],
    ['RTO', 1],
  ])('%s after twice 400 of 500 ms gives %i', (name, expected) => {
    const bench = new Bench(`XIC(A)${name}(T,500,0);XIC(T.DN)OTL(Y);`);
    expect(bench.hold({ A: 1 }, 400).hold({ A: 0 }, 900).hold({ A: 1 }, 400).get('Y')).toBe(
      expected,
    );
  });

  it('holds TOF for its preset', () => {
    const bench = new Bench('XIC(A)TOF(T,500,0);').scan();
    expect(bench.get('T.DN')).toBe(0);
    expect(bench.hold({ A: 1 }, 0).get('T.DN')).toBe(1);
    expect(values(bench.hold({ A: 0 }, 490), 'T.DN', 'T.TT')).toEqual([1, 1]);
    expect(values(bench.scan(), 'T.DN', 'T.TT', 'T.ACC')).toEqual([0, 0, 500]);
  });

  it('takes a preset that is moved into the timer', () => {
    expect(new Bench('MOV(50,T.PRE);TON(T,500,0);').hold({}, 50).get('T.DN')).toBe(1);
  });

  it('counts in the time base of RSLogix 500', () => {
    const bench = new Bench('SOR XIC B3/17 TON T4:0 1.0 2 0 EOR SOR XIC T4:0/DN OTE O:0.0/1 EOR');
    expect(values(bench.hold({ 'B3:1': 2 }, 1_990), 'T4:0.ACC', 'O:0')).toEqual([1, 0]);
    expect(values(bench.scan(), 'T4:0.ACC', 'O:0')).toEqual([2, 2]);
  });

  it('halts at a time base that no number holds', () => {
    expect(new Bench('TON(T4:0,1e999,10,0);').scan().state.halt).toContain('time base');
  });

  it('counts past the preset, down again, and is reset', () => {
    const bench = new Bench('XIC(A)CTU(C,3,0);XIC(B)CTD(C,3,0);XIC(R)RES(C);');
    expect([1, 2, 3, 4].map(() => bench.pulse('A').get('C.DN'))).toEqual([0, 0, 1, 1]);
    expect(bench.get('C.ACC')).toBe(4);
    expect(values(bench.pulse('B', 2), 'C.ACC', 'C.DN')).toEqual([2, 0]);
    expect(bench.pulse('R').get('C.ACC')).toBe(0);
  });

  it('flags a counter that rolls over', () => {
    const bench = new Bench('XIC A CTU C5:0 10 32767').scan().pulse('A');
    expect(values(bench, 'C5:0.ACC', 'C5:0.OV', 'C5:0.DN')).toEqual([-32_768, 1, 1]);
  });

  it('stops the ET of an IEC TON at its preset', () => {
    const bench = new Bench('XIC(A)TON(T,PT:=T#2s,ET=>Shown)OTE(Y);');
    expect(bench.hold({ A: 1 }, 1_990).get('Y')).toBe(0);
    expect(bench.scan().get('Y')).toBe(1);
    expect(values(bench.scan(100), 'T.Q', 'Shown')).toEqual([1, 2_000]);
    expect(values(bench.hold({ A: 0 }, 0), 'Y', 'T.ET')).toEqual([0, 0]);
  });

  it('gives one whole pulse from TP, which a second edge does not lengthen', () => {
    const bench = new Bench('XIC(A)TP(T,PT:=T#1s)OTE(Y);');
    expect(bench.hold({ A: 1 }, 100).pulse('A', 2).scan(85).get('Y')).toBe(1);
    expect(values(bench.scan(), 'Y', 'T.ET')).toEqual([0, 0]);
  });

  it('delays the IEC TOF, and keeps the time of TONR', () => {
    const bench = new Bench('XIC(A)TOF(T,PT:=T#1s)OTE(Y);XIC(A)TONR(U,R:=B,PT:=T#1s)OTE(Z);');
    expect(bench.scan().get('Y')).toBe(0);
    expect(values(bench.hold({ A: 1 }, 600).hold({ A: 0 }, 990), 'Y', 'Z')).toEqual([1, 0]);
    expect(bench.scan().get('Y')).toBe(0);
    expect(bench.hold({ A: 1 }, 400).hold({ A: 0 }, 0).get('Z')).toBe(1);
    expect(bench.pulse('B').get('Z')).toBe(0);
  });

  it('counts with the IEC CTUD', () => {
    const bench = new Bench('XIC(A)CTUD(C,CD:=B,R:=R,LD:=L,PV:=2,CV=>N)OTE(Y);');
    expect(values(bench.pulse('A', 3), 'N', 'Y')).toEqual([3, 1]);
    expect(values(bench.pulse('B', 2), 'N', 'Y')).toEqual([1, 0]);
    expect([bench.pulse('L').get('N'), bench.pulse('R').get('C.QD')]).toEqual([2, 1]);
  });
});

describe('numbers', () => {
  it.each([
    ['DIV(7,2,N)', 3],
    ['DIV(-7,2,N)', -3],
    ['DIV 7 2 N7:0 MOV N7:0 N', 4],
    ['DIV -7 2 N7:0 MOV N7:0 N', -4],
    ['MOV(0.5,N)DIV(7,2,N)', 3.5],
    ['MOV(2.5,N)XIC(N.0)NOP()', 2],
    ['MOV(3.5,N)XIC(N.0)NOP()', 4],
    ['MOV 2.5 N7:0 MOV N7:0 N', 3],
    ['ADD(2147483647,1,N)', -2_147_483_648],
    ['ADD 32767 1 N7:0 MOV N7:0 N', 32_767],
    ['TO_SINT(IN:=200,OUT=>N)', -56],
    ['MOD(-7,3,N)', -1],
    ['CPT(N,2 + 3 * 4 ** 2 - -1)', 51],
    ['CPT(N,(12000 - 4000) / (20000 - 4000) * 100)', 0],
    ['CPT(N,(12000 - 4000) / (20000 - 4000) * 100.0)', 50],
    ['CPT(N,16#F0 AND 2#0011_0000 OR 1)', 49],
    ['CPT(N,SQR(ABS(-16)))', 4],
    ['CPT N7:0 9 | 3 MOV N7:0 N', 3],
    ['MOV(16#FF00,N)MVM(16#1234,16#0FF0,N)', 0xf230],
    ['NOT(0,N)', -1],
    ['MOV(7,A[2])MOV(2,I)MOV(A[I],N)', 7],
    ['FLL(9,A[0],3)COP(A[1],B[4],2)ADD(B[5],B[6],N)', 9],
    ['LIMIT(MN:=0,IN:=150,MX:=100,OUT=>N)', 100],
    ['SEL(G:=TRUE,IN0:=1,IN1:=2,OUT=>N)', 2],
    ['SHR(IN:=INT#-2,N:=1,OUT=>N)', 32_767],
  ])('works out %s as %d', (rung, expected) => {
    expect(new Bench(rung).scan().get('N')).toBe(expected);
  });

  it.each([
    ['LES(1,2.5)', 1],
    ['GE(2,2)', 1],
    ['MOV(0.1,R)EQU(R,0.1)', 1],
    ['LIM(1,5,9)', 1],
    ['LIM(9,5,1)', 0],
    ['LIM(9,0,1)', 1],
    ['MEQ(16#1F,16#0F,16#2F)', 1],
    ['CMP(1 + 2 > 2 && !(1 = 2))', 1],
    ['CMP(1.5 - 1.5)', 0],
    ['AFI()GRT(2,1)', 0],
    ['GT(IN1:=2,IN2:=1)', 1],
    ['XIC(Off)GT(IN1:=2,IN2:=1)', 0],
  ])('tests %s as %i', (test, expected) => {
    const bench = new Bench(`${test}OTE(Y);`).scan();
    expect([bench.get('Y'), describeSkipped(bench.program)]).toEqual([expected, []]);
  });

  it('says when a result overflows or does not exist', () => {
    const bench = new Bench('MUL(65536,65536,N);MOV(4,M)DIV(1,Zero,M)OTE(Y);').scan(2);
    expect(bench.state.warnings).toEqual([
      'Rung 0 gave a result that does not fit a DINT.',
      expect.stringContaining('Rung 1 divided by zero'),
    ]);
    expect(values(bench, 'M', 'Y')).toEqual([4, 1]);
  });
});

describe('the course of a scan', () => {
  it('leaves the coils that it jumps over as they are', () => {
    const bench = new Bench('XIC(A)JMP(End);XIC(B)OTE(Y);LBL(End)NOP();');
    expect(bench.hold({ B: 1 }, 0).hold({ A: 1, B: 0 }, 0).get('Y')).toBe(1);
  });

  it('runs a loop that ends, and stops one that does not', () => {
    expect(new Bench('LBL(L)ADD(N,1,N)LES(N,1000)JMP(L);').scan().get('N')).toBe(1_000);
    const bench = new Bench('LBL(L)JMP(L);').scan(3);
    expect(bench.state).toMatchObject({
      scans: 1,
      halt: expect.stringMatching(/^Rung 0 .* never ends/),
    });
  });

  it('takes the power from a master control zone, and ends at TND', () => {
    const bench = new Bench('XIC(A)MCR();OTE(In);MCR();OTE(After);TND();OTE(Never);');
    expect(values(bench.scan(), 'In', 'After', 'Never')).toEqual([0, 1, 0]);
    expect(bench.hold({ A: 1 }, 0).get('In')).toBe(1);
  });

  it('stops where a controller would fault', () => {
    expect(new Bench('MOV(32,I)XIC(W.[I])NOP();').scan().state.halt).toBe(
      'Rung 0 has an index out of range in W.[I].',
    );
    expect(new Bench('TON(T,-1,0);').scan().state.halt).toContain('negative preset');
  });

  it('takes 10,000 instructions, and refuses more', () => {
    expect(new Bench('NOP();'.repeat(10_000)).scan().state.halt).toBeUndefined();
    expect(() => new Bench('NOP();'.repeat(10_001))).toThrow('Up to 10,000 instructions');
  });

  it('does not change the state that it is given', () => {
    const { program, state } = new Bench('ADD(N,1,N);').scan();
    expect(scan(program, state, 10)).toEqual(scan(program, state, 10));
  });
});

describe('what it does not know', () => {
  it.each([
    ['MSG(M1)', 'MSG (Rung 0)'],
    ['Valve_Ctl(V1,Open)', 'Valve_Ctl (Rung 0)'],
    ['JSR(Other,0)', 'JSR (Rung 0): Other is not here'],
    ['JMP(Nowhere)', 'JMP (Rung 0): Nowhere is not here'],
    ["MOV('text',S)", "MOV (Rung 0): 'text' is no number or tag"],
    ['MOV(1,2)', 'MOV (Rung 0): 2 cannot be written to'],
    ['ADD(1,N)', 'ADD (Rung 0)'],
    ['CPT(N,alert(1))', 'CPT (Rung 0): it calls ALERT'],
    ['CPT(N,constructor(1))', 'CPT (Rung 0): it calls CONSTRUCTOR'],
    ['XIC(S:V)', 'XIC (Rung 0): S:V is kept by the controller'],
    ['CMP(W AND 3 = 1)', 'CMP (Rung 0)'],
    ['TON(T,5,0)MOV(T,U)', 'MOV (Rung 0): T is a structure or an array'],
    ['COP(Bytes[0],Real,1)', 'COP (Rung 0): it works on more than elements of plain arrays'],
  ])('names %s, and lets the rung through', (instruction, notice) => {
    const bench = new Bench(`XIC(A)${instruction}OTE(Y);`);
    expect(describeSkipped(bench.program)).toEqual([notice]);
    expect(bench.hold({ A: 1 }, 0).get('Y')).toBe(1);
  });

  it('asks for a preset that the text does not give', () => {
    const { program } = new Bench('XIC(A)TON(T,?,?);TON(U,5,0);');
    expect(describeAssumptions(program, watchedTags(program))).toEqual([
      'The logic does not say what T.PRE should be. Set it among the inputs.',
    ]);
  });
});

it.each([
  ['XIC(A)TON(T,5,0);', 'Logix 5000'],
  ['XIC I:0/0 OTE O:0/0', 'RSLogix 500'],
  ['XIC(A)TON(T,PT:=T#1s);', 'IEC 61131-3'],
])('runs %s by the rules of %s', (text, name) => {
  expect(new Bench(text).program.rules.name).toBe(name);
});

it('lists each tag once, with its type and whether the logic writes it', () => {
  const { program } = new Bench('XIC(Go)LES(Flow,2.5)TON(T,?,?);XIC(t.dn)XIC(W.1)ADD(N,1,W);');
  expect(
    watchedTags(program).map(({ name, type, isWritten }) => [name, type.name, isWritten]),
  ).toEqual([
    ['Go', 'BOOL', false],
    ['Flow', 'REAL', false],
    ['T.PRE', 'DINT', false],
    ['T.ACC', 'DINT', true],
    ['T.EN', 'BOOL', true],
    ['T.DN', 'BOOL', true],
    ['W.1', 'BOOL', true],
    ['N', 'DINT', false],
    ['W', 'DINT', true],
  ]);
});
