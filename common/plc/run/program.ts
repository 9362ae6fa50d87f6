import { formatNumber } from '../../numbers';
import { memberOf, type Reference } from '../model/expression';
import { BOOLEAN_OUTPUT, isComparison } from '../model/operations';
import { operandOf, partsOf, pinOf, type Diagram, type Part, type Wire } from '../model/parts';
import { canRun, isScanned, networksOf } from '../model/project';
import type { Network, Routine, Source, Unit } from '../model/project';
import type { Rules } from '../model/rules';
import { Scope } from '../model/scope';
import type { Elementary, Value } from '../model/types';
import { AssumedTypes } from './assumed-types';
import { bind, NotSimulated, type Bound } from './bind';
import type { Cell } from './memory';
import { findWholeStructures } from './whole-structures';

/** In a routine and those that it calls. A scan of more would hold up the page. */
const MOST_PARTS = 10_000;

/** Says in a sentence why logic is not run. */
export class TooLarge extends Error {}

/** Where a jump or a call leads. */
export interface Target {
  routine: Routine;
  index: number;
}

/** A routine and those that it calls, ready to be scanned. Scanning changes nothing in it but caches. */
export interface Program {
  main: Routine;
  rules: Rules;
  scope: Scope;
  assumed: AssumedTypes;
  bound: Map<Part, Bound>;
  /** What is not simulated, each with the reason, which is empty where its name says enough. */
  skipped: Map<Part | Network, string>;
  /** Such as "Rung 3" or "Rung 0 of Alarms". */
  places: Map<Part | Network, string>;
  targets: Map<Part, Target>;
  /** The wires that end at each part. */
  feeds: Map<Part, Wire[]>;
  /** The wires from outputs, other than ENO, of parts that are not simulated. They carry 0. */
  unknown: Set<Wire>;
  /** What rung text writes into timers and counters before the first scan. */
  presets: Map<string, Value>;
  cells: WeakMap<Reference, Cell>;
}

/** `chosen` has the types that the reader has picked for undeclared tags, by `shapeOf` their places. */
export function loadProgram(
  { project, unit, routine: main }: Source,
  chosen: ReadonlyMap<string, Elementary> = new Map(),
): Program {
  const scope = new Scope(project, unit);
  const program: Omit<Program, 'assumed'> = {
    main,
    rules: project.rules,
    scope,
    bound: new Map(),
    skipped: new Map(),
    places: new Map(),
    targets: new Map(),
    feeds: new Map(),
    unknown: new Set(),
    presets: new Map(),
    cells: new WeakMap(),
  };
  // The loop also visits the routines that are called on the way.
  const routines = new Set([main]);
  for (const routine of routines) {
    for (const called of loadRoutine(program, routine, unit)) routines.add(called);
  }
  for (const [part, reason] of findWholeStructures([...program.bound.values()], scope)) {
    program.bound.delete(part);
    program.skipped.set(part, reason);
  }
  for (const network of [...routines].flatMap(networksOf)) {
    if (network.kind === 'blocks') noteUnknown(program, network.diagram);
  }
  for (const bound of program.bound.values()) notePresets(program, bound);
  return { ...program, assumed: new AssumedTypes(scope, [...program.bound.values()], chosen) };
}

type Loading = Omit<Program, 'assumed'>;

const nameIn = (part: Part): string => operandOf(pinOf(part, 'NAME'))?.toUpperCase() ?? '';

/** Returns the routines that it calls. */
function loadRoutine(program: Loading, routine: Routine, unit: Unit): Routine[] {
  const networks = networksOf(routine);
  const labels = new Map<string, Target>();
  for (const [index, network] of networks.entries()) {
    const own = partsOf(network)
      .filter(({ operation }) => operation === 'label')
      .map(nameIn);
    for (const label of isScanned(network) ? [...own, network.label?.toUpperCase()] : []) {
      if (label) labels.set(label, { routine, index });
    }
  }

  function targetOf(part: Part): Target {
    const name = pinOf(part, 'NAME')?.operand;
    const called = unit.routines.find((own) => own.name.toUpperCase() === nameIn(part));
    const target =
      part.operation === 'call'
        ? called && { routine: called, index: 0 }
        : labels.get(nameIn(part));
    if (!target) throw new NotSimulated(`${name} is not here`);
    if (target.routine !== routine && !canRun(target.routine))
      throw new NotSimulated(`${name} is no ladder`);
    return target;
  }

  const called: Routine[] = [];
  for (const network of networks.filter(isScanned)) {
    const place = `${program.rules.noun} ${network.number}${routine === program.main ? '' : ` of ${routine.name}`}`;
    program.places.set(network, place);
    if (network.kind === 'text') program.skipped.set(network, 'it is written as text');
    if (network.kind === 'unreadable') program.skipped.set(network, 'it could not be read');
    const wired = network.kind === 'blocks' ? noteWires(program, network.diagram) : new Set();
    for (const part of partsOf(network)) {
      program.places.set(part, place);
      if (program.bound.size >= MOST_PARTS) {
        throw new TooLarge(
          `Up to ${formatNumber(MOST_PARTS)} instructions can be run at once. Run a part of it, such as one subroutine.`,
        );
      }
      try {
        const bound = bind(
          part,
          program.places.size,
          program.scope,
          program.feeds.get(part) ?? [],
          wired.has(part),
        );
        if (/^(?:jump|call)/.test(part.operation ?? '')) program.targets.set(part, targetOf(part));
        program.bound.set(part, bound);
      } catch (error) {
        if (!(error instanceof NotSimulated)) throw error;
        program.skipped.set(part, error.message);
      }
      const target = program.targets.get(part);
      if (target) called.push(target.routine);
    }
  }
  return called;
}

/** Returns the parts that are wired to something that carries a bit. */
function noteWires({ feeds }: Loading, { parts, wires }: Diagram): Set<Part | undefined> {
  const withBits = new Set<Part | undefined>();
  for (const wire of wires) {
    const { from, to } = wire;
    const [source, target] = [from === 'rail' ? undefined : parts[from.part], parts[to.part]];
    if (target) feeds.set(target, [...(feeds.get(target) ?? []), wire]);
    const givesBit =
      from === 'rail' ||
      BOOLEAN_OUTPUT.test(from.role) ||
      source?.type === 'BOOL' ||
      isComparison(source?.operation ?? null);
    if (givesBit && to.role !== 'EN') withBits.add(target);
    if (
      /^(?:EN|C[UD]|CLK|[RS]1?|LD|G)$/.test(to.role) ||
      (/^T(?:O[NF]|P)/.test(target?.operation ?? '') && to.role === 'IN')
    )
      withBits.add(source);
  }
  return withBits;
}

function noteUnknown({ unknown, skipped }: Loading, { parts, wires }: Diagram): void {
  for (const wire of wires) {
    const { from } = wire;
    const source = from !== 'rail' && from.role !== 'ENO' && parts[from.part];
    if (source && skipped.has(source)) unknown.add(wire);
  }
}

function notePresets({ presets, scope }: Loading, { operands, instance }: Bound): void {
  for (const role of ['PRE', 'ACC']) {
    const given = operands.get(role);
    if (given?.kind === 'literal')
      presets.set(scope.locate(memberOf(instance, role)).key, given.value);
  }
}
