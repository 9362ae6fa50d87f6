import { formatNumber } from '../../numbers';
import type { Operation } from '../model/operations';
import {
  powerPin,
  type Diagram,
  type Element,
  type Part,
  type Series,
  type Wire,
} from '../model/parts';
import { isScanned, networksOf, type Network, type Routine } from '../model/project';
import { bit, BOOL, isOn, type Typed } from '../model/types';
import { BITS } from './behaviours/bits';
import { DATA } from './behaviours/data';
import { IEC_TIMERS } from './behaviours/iec-timers';
import { RUNG_TIMERS } from './behaviours/rung-timers';
import { Call, negate, type Behaviour } from './call';
import { FIRST_SCAN, Memory } from './memory';
import type { Program } from './program';
import { Halt, NoResult, type State } from './state';

/** Beyond running each part once. A controller's watchdog would end such a scan too. */
const MOST_REPEATS = 50_000;
const DEEPEST_CALL = 25;
const MOST_WARNINGS = 20;

const passOn: Behaviour = () => undefined;

/** Those that steer the scan itself only pass the power on here. */
const BEHAVIOURS: Record<Operation, Behaviour> = {
  ...BITS,
  ...RUNG_TIMERS,
  ...IEC_TIMERS,
  ...DATA,
  nothing: passOn,
  label: passOn,
  jump: passOn,
  'jump unless': passOn,
  return: passOn,
  call: passOn,
  'master control': passOn,
};

/** One scan, `elapsed` milliseconds after the one before. The state that is given stays as it is. */
export function scan(program: Program, before: State, elapsed: number): State {
  if (before.halt) return before;
  const time = before.time + Math.round(elapsed);
  const pass = new Pass(program, before, time);
  const halt = pass.run();
  const { memory, flow, carried, warnings } = pass;
  return {
    time,
    scans: before.scans + 1,
    values: memory.values,
    flow,
    carried,
    warnings: [...warnings],
    halt,
  };
}

/** Where the scan of one routine stands. */
interface Frame {
  /** Set by a jump or a return: the index of the network to go on with. */
  next?: number;
  /** Inside a master control zone: whether its rungs get power. */
  zone?: boolean;
  depth: number;
}

class Pass {
  readonly memory: Memory;
  readonly flow = new Map<Network | Element | Wire, boolean>();
  readonly carried: Map<Wire, Typed>;
  readonly warnings: Set<string>;
  private steps = 0;
  private part?: Part;
  private overflows = 0;

  constructor(
    private readonly program: Program,
    private readonly before: State,
    private readonly now: number,
  ) {
    this.carried = new Map(before.carried);
    this.warnings = new Set(before.warnings);
    this.memory = new Memory(program, new Map(before.values), ({ name }) => {
      this.overflows++;
      this.warn(`gave a result that does not fit a${name === 'INT' ? 'n' : ''} ${name}`);
    });
    this.memory.values.set(FIRST_SCAN, bit(before.scans === 0).value);
  }

  /** Returns why the scan could not be finished, if so. */
  run(): string | undefined {
    try {
      this.routine(this.program.main, 0);
      return undefined;
    } catch (error) {
      if (error instanceof Halt) return this.sentence(error.message);
      throw error;
    }
  }

  private routine(routine: Routine, depth: number): void {
    if (depth > DEEPEST_CALL)
      throw new Halt(`nests calls more than ${DEEPEST_CALL} deep, so the scan never ends`);
    const networks = networksOf(routine);
    const frame: Frame = { depth };
    for (let index = 0; index < networks.length;) {
      const network = networks[index++];
      if (!network || !isScanned(network)) continue;
      this.count();
      const power = frame.zone ?? true;
      this.flow.set(network, power);
      if (network.kind === 'ladder') this.series(network.series, power, frame);
      if (network.kind === 'blocks') this.diagram(network.diagram, frame);
      index = frame.next ?? index;
      frame.next = undefined;
    }
  }

  /**
   * Every element is run, with power or without: a coil that has none is switched off. A part that
   * is not simulated passes the power on.
   */
  private series(series: Series, entering: boolean, frame: Frame): boolean {
    let power = entering;
    for (const element of series) {
      if (frame.next !== undefined) return false;
      if (element.kind === 'branch') {
        const before = power;
        power = element.legs.map((leg) => this.series(leg, before, frame)).includes(true);
      } else if (this.program.bound.has(element)) {
        const wired = new Map([[powerPin(element, 'in')?.role ?? 'EN', bit(power)]]);
        const outputs = this.execute(element, wired, frame);
        power = isOn(outputs.get(powerPin(element, 'out')?.role ?? 'ENO')?.value ?? 0n);
      }
      this.flow.set(element, power);
    }
    return power;
  }

  private diagram({ parts, wires }: Diagram, frame: Frame): void {
    const outputs = new Map<Part | undefined, Map<string, Typed>>();
    const carry = (wire: Wire, readsTag: boolean): Typed => {
      const { from } = wire;
      const source = from === 'rail' ? undefined : parts[from.part];
      const fresh = from === 'rail' ? bit(true) : outputs.get(source)?.get(from.role);
      // A wire that runs backwards, or from a box that is not enabled, keeps its last value.
      const typed = (readsTag ? this.variable(source) : undefined) ??
        fresh ??
        this.carried.get(wire) ?? { value: 0n };
      this.carried.set(wire, typed);
      this.flow.set(wire, typed.type === BOOL && isOn(typed.value));
      return typed;
    };
    const isUnknown = (wire: Wire): boolean => this.program.unknown.has(wire);
    for (const part of parts) {
      if (frame.next !== undefined) break;
      this.part = part;
      const feeds = this.program.feeds.get(part) ?? [];
      const wired = new Map(feeds.map((wire) => [wire.to.role, carry(wire, true)]));
      // The reader sets such a tag by hand, in place of the part.
      if (part.operation === 'variable' && feeds.some(isUnknown)) continue;
      outputs.set(part, this.execute(part, wired, frame));
    }
    for (const wire of wires) carry(wire, false);
  }

  /** A variable gives what its tag holds at the moment that it is read. */
  private variable(part: Part | undefined): Typed | undefined {
    const operand =
      part?.operation === 'variable' && this.program.bound.get(part)?.operands.get('VALUE');
    if (!operand) return undefined;
    const typed = this.orWarn(() => this.memory.evaluate(operand));
    return typed && part.pins.some(({ role, isNegated }) => role === 'OUT' && isNegated)
      ? negate(typed)
      : typed;
  }

  private execute(part: Part, wired: Map<string, Typed>, frame: Frame): Map<string, Typed> {
    this.part = part;
    const { overflows } = this;
    this.count();
    const bound = this.program.bound.get(part);
    if (!bound || !part.operation) return new Map([['ENO', wired.get('EN') ?? bit(true)]]);

    const { operation } = part;
    const call = new Call(bound, this.memory, this.now, wired);
    const result = this.orWarn(() => ({ passes: BEHAVIOURS[operation](call) }));
    const hasFailed =
      (!result || this.overflows > overflows) &&
      this.program.rules.overflowClearsEno &&
      !part.enoFollowsEn;
    call.write('ENO', bit(result?.passes ?? (call.isEnabled && !hasFailed)));
    this.steer(part, call.isEnabled, frame);
    return call.outputs;
  }

  private steer(part: Part, isEnabled: boolean, frame: Frame): void {
    const { operation } = part;
    const target = this.program.targets.get(part);
    if (operation === 'master control')
      frame.zone = frame.zone === undefined ? isEnabled : undefined;
    else if (operation === 'return' && isEnabled) frame.next = Infinity;
    else if (!target || isEnabled === (operation === 'jump unless')) return;
    else if (operation === 'call') this.routine(target.routine, frame.depth + 1);
    else frame.next = target.index;
  }

  private orWarn<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof NoResult)) throw error;
      this.warn(`${error.message}. Its result is left as it was; controllers differ in this`);
      return undefined;
    }
  }

  private count(): void {
    if (++this.steps <= this.program.places.size + MOST_REPEATS) return;
    throw new Halt(
      `is still being repeated after ${formatNumber(MOST_REPEATS)} steps: the scan never ends`,
    );
  }

  private warn(what: string): void {
    if (this.warnings.size < MOST_WARNINGS) this.warnings.add(this.sentence(what));
  }

  private sentence(what: string): string {
    return `${this.part && this.program.places.get(this.part)} ${what}.`;
  }
}
