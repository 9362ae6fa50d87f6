import { memberOf, type Reference } from '../model/expression';
import type { Pin } from '../model/parts';
import { bit, BOOL, elementary, isOn, wrap, type Typed, type Value } from '../model/types';
import { convert, toInteger } from './arithmetic';
import type { Bound } from './bind';
import type { Memory } from './memory';

/** What a part does in one scan. It returns its ENO, or nothing to pass EN on. */
export type Behaviour = (call: Call) => boolean | undefined;

/** One part's view of one scan: its pins, its instance and the clock. */
export class Call {
  /** What it has put out, by role. */
  readonly outputs = new Map<string, Typed>();
  private readonly edges = new Map<string, Typed>();

  constructor(
    readonly bound: Bound,
    readonly memory: Memory,
    readonly now: number,
    /** The values that wires or the rung bring, by role. */
    private readonly wired: ReadonlyMap<string, Typed>,
  ) {}

  get isEnabled(): boolean {
    return !this.has('EN') || this.isOn('EN');
  }

  has(role: string): boolean {
    return this.wired.has(role) || this.bound.operands.has(role);
  }

  /** An input that is left open has what its instance holds. */
  read(role: string, asReal = false): Typed {
    const operand = this.bound.operands.get(role);
    const given = this.wired.get(role) ?? (operand && this.memory.evaluate(operand, asReal));
    if (!given) return this.member(role);
    const pin = this.pinAt(role, 'in');
    if (pin?.edge) return this.edgeOf(pin, isOn(given.value));
    return pin?.isNegated ? negate(given) : given;
  }

  isOn(role: string): boolean {
    return isOn(this.read(role).value);
  }

  /** Reads an input of a function block, which its instance then holds too. */
  take(role: string): Value {
    this.keep(role, this.read(role).value);
    return this.recall(role);
  }

  /** Puts a value on the wires of an output, and leaves its operand as it is. */
  offer(role: string, typed: Typed): Typed {
    const output = this.pinAt(role, 'out')?.isNegated ? negate(typed) : typed;
    this.outputs.set(role, output);
    return output;
  }

  write(role: string, typed: Typed): void {
    const output = this.offer(role, typed);
    const operand = this.bound.operands.get(role);
    if (operand?.kind === 'tag') this.memory.write(operand, output.value);
  }

  /** Sets an output of a function block, in its instance and at its pin. */
  give(role: string, value: Value | boolean): void {
    this.keep(role, value);
    this.write(role, this.member(role));
  }

  member(name: string): Typed {
    return this.memory.read(this.memberNamed(name));
  }

  recall(member: string): bigint {
    return toInteger(this.member(member).value, this.memory.rules);
  }

  keep(member: string, value: Value | boolean): void {
    this.memory.write(
      this.memberNamed(member),
      typeof value === 'boolean' ? bit(value).value : value,
    );
  }

  /** The state in the scan before, which `now` replaces. It is kept at the pin MEMORY, if there is one. */
  swap(now: boolean, member = '@WAS'): boolean {
    const operand = this.bound.operands.get('MEMORY');
    const place = operand?.kind === 'tag' ? operand : this.memberNamed(member);
    const was = isOn(this.memory.read(place).value);
    this.memory.write(place, bit(now).value);
    return was;
  }

  /** The milliseconds since the instance last asked, in whole units. The rest counts next time. */
  lapse(unit = 1n): bigint {
    const passed = (BigInt(this.now) - this.recall('@AT')) / unit;
    this.keep('@AT', this.recall('@AT') + passed * unit);
    return passed;
  }

  /** A result in the type that the part states, if it states one. */
  inOwnType(result: Typed): Typed {
    const type = elementary(this.bound.part.type);
    if (!type || result.type === BOOL) return result;
    return { value: convert(result.value, type, this.memory), type };
  }

  private edgeOf({ role, edge }: Pin, now: boolean): Typed {
    let seen = this.edges.get(role);
    if (!seen) {
      const was = isOn(this.recall(`@WAS_AT_${role}`));
      this.keep(`@WAS_AT_${role}`, now);
      seen = bit(was !== now && now === (edge === 'rising'));
      this.edges.set(role, seen);
    }
    return seen;
  }

  private pinAt(role: string, side: 'in' | 'out'): Pin | undefined {
    return this.bound.part.pins.find(
      (pin) => pin.role === role && (pin.side === 'out') === (side === 'out'),
    );
  }

  private memberNamed(name: string): Reference {
    const { members, instance } = this.bound;
    const member = members.get(name) ?? memberOf(instance, name);
    members.set(name, member);
    return member;
  }
}

export function negate({ value, type = BOOL }: Typed): Typed {
  return typeof value === 'number' ? bit(!isOn(value)) : { value: wrap(~value, type), type };
}
