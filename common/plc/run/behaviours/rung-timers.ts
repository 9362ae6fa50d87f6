import type { Operation } from '../../model/operations';
import { isOn, rangeOf, wrap } from '../../model/types';
import { memberOf } from '../../model/expression';
import type { Behaviour, Call } from '../call';
import { Halt } from '../state';

// Timers and counters as Rockwell defines them. The rung enables them, and other rungs read their bits.

const holds = (call: Call, member: string): boolean => isOn(call.recall(member));

/** A number in the rung is only the value at the start. A tag there is followed. */
function presetOf(call: Call): bigint {
  if (call.bound.operands.get('PRE')?.kind !== 'literal' && call.has('PRE')) call.take('PRE');
  return call.recall('PRE');
}

/** Adds the time since the last scan, unless timing starts now. Says whether the preset is reached. */
function accumulate(call: Call, starts: boolean): boolean {
  const preset = presetOf(call);
  if (preset < 0n || call.recall('ACC') < 0n)
    throw new Halt('has a timer with a negative preset or accumulator');
  if (starts) call.keep('@AT', BigInt(call.now));
  // RSLogix 500 counts in units of its time base, which is in seconds.
  const unit = call.has('BASE') ? Math.round(Number(call.read('BASE').value) * 1_000) : 1;
  if (unit === Infinity) throw new Halt('has a timer whose time base is too large');
  call.keep('ACC', call.recall('ACC') + call.lapse(BigInt(Math.max(1, unit || 1))));
  return call.recall('ACC') >= preset;
}

function timeWhileOn(call: Call): void {
  const isDone = holds(call, 'DN') || accumulate(call, !holds(call, 'EN'));
  set(call, { EN: true, TT: !isDone, DN: isDone });
}

function set(call: Call, members: Record<string, boolean | bigint>): undefined {
  for (const [member, value] of Object.entries(members)) call.keep(member, value);
}

function counter(step: bigint, edge: string, passed: string): Behaviour {
  return (call) => {
    if (call.isEnabled && !holds(call, edge)) {
      const { type } = call.memory.cellOf(memberOf(call.bound.instance, 'ACC'));
      const count = call.recall('ACC') + step;
      const [lowest, highest] = rangeOf(type);
      if (count < lowest || count > highest) {
        const opposite = passed === 'OV' ? 'UN' : 'OV';
        // Counting back over the end takes back the flag that counting past it set.
        set(call, holds(call, opposite) ? { [opposite]: false } : { [passed]: true });
      }
      call.keep('ACC', wrap(count, type));
    }
    set(call, { [edge]: call.isEnabled });
    if (!holds(call, 'OV') && !holds(call, 'UN'))
      set(call, { DN: call.recall('ACC') >= presetOf(call) });
    return undefined;
  };
}

export const RUNG_TIMERS = {
  'on timer': (call) => {
    if (call.isEnabled) timeWhileOn(call);
    else set(call, { EN: false, TT: false, DN: false, ACC: 0n });
    return undefined;
  },
  'retentive timer': (call) => {
    if (call.isEnabled) timeWhileOn(call);
    else set(call, { EN: false, TT: false });
    return undefined;
  },
  'off timer': (call) => {
    if (call.isEnabled) {
      set(call, { EN: true, TT: false, DN: true, ACC: 0n });
    } else {
      const isTiming = holds(call, 'DN') && !accumulate(call, holds(call, 'EN'));
      set(call, { EN: false, TT: isTiming, DN: isTiming });
    }
    return undefined;
  },
  'up counter': counter(1n, 'CU', 'OV'),
  'down counter': counter(-1n, 'CD', 'UN'),
  'reset instance': (call) => {
    const members = call.isEnabled ? ['ACC', 'POS', 'EN', 'TT', 'DN', 'CU', 'CD', 'OV', 'UN'] : [];
    for (const member of members) call.keep(member, 0n);
    return undefined;
  },
} satisfies Partial<Record<Operation, Behaviour>>;
