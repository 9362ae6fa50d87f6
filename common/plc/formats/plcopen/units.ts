import { partsOf } from '../../model/parts';
import { networksOf, type Routine, type Tag, type Unit } from '../../model/project';
import { described } from '../described';
import { all, first, type XmlElement } from '../xml';
import { inheritanceOf, nameOf, shapeOf, type Declarations } from './declarations';
import type { Origin } from './nodes';
import { readRoutines } from './routines';
import { namesIn, textOf } from './text';

export interface Context extends Origin {
  declarations: Declarations;
  /** The names of the file's global variables, in upper case. */
  globals: ReadonlySet<string>;
}

const KINDS = new Map([
  ['program', 'Program'],
  ['function', 'Function'],
  ['functionBlock', 'Function block'],
]);

const SECTIONS = new Map([
  ['inputVars', 'Input'],
  ['outputVars', 'Output'],
  ['inOutVars', 'InOut'],
  ['localVars', 'Local'],
  ['tempVars', 'Temp'],
  ['externalVars', 'External'],
  ['globalVars', 'Global'],
]);

/** A POU or an interface, and after it each of its methods and properties. */
export function readUnits(pou: XmlElement, context: Context): Unit[] {
  const name = nameOf(pou);
  const own = [pou, ...all(pou, 'actions/action'), ...all(pou, 'transitions/transition')];
  const unit: Unit = {
    name,
    kind: KINDS.get(pou.attributes.pouType ?? '') ?? (pou.name === 'pou' ? 'POU' : pou.name),
    ...documented(pou),
    tags: tagsOf(pou, name, context),
    routines: own.flatMap((holder) => readRoutines(holder, nameOf(holder), context)),
  };
  const outer = new Map(unit.tags.map((tag) => [tag.name.toUpperCase(), tag]));
  const members = ['addData/data/Method', 'Methods/Method']
    .concat('addData/data/Property', 'Properties/Property')
    .flatMap((path) => all(pou, path));
  return [unit, ...members.map((member) => readMember(member, name, outer, context))];
}

/** It also gets those of its owner's tags that its drawings use, as a unit sees no other's. */
function readMember(
  member: XmlElement,
  owner: string,
  outer: ReadonlyMap<string, Tag>,
  context: Context,
): Unit {
  const name = nameOf(member);
  const accessors = [...all(member, 'GetAccessor'), ...all(member, 'SetAccessor')];
  const tags = [member, ...accessors].flatMap((holder) => tagsOf(holder, name, context));
  const routines = [
    ...readRoutines(member, name, context),
    ...accessors.flatMap((accessor) => readRoutines(accessor, accessor.name.slice(0, 3), context)),
  ];
  const borrowed = namesUsedBy(routines);
  for (const tag of tags) borrowed.delete(tag.name.toUpperCase());
  return {
    name: `${owner}.${name}`,
    kind: member.name,
    ...documented(member),
    tags: [...tags, ...[...borrowed].flatMap((used) => outer.get(used) ?? [])],
    routines,
  };
}

export function namesUsedBy(routines: Routine[]): Set<string> {
  const operands = routines
    .flatMap(networksOf)
    .flatMap(partsOf)
    .flatMap(({ instance, pins }) => [instance, ...pins.map(({ operand }) => operand)]);
  return new Set(operands.flatMap(namesIn));
}

function documented(holder: XmlElement): { description?: string } {
  return described(
    textOf(first(holder, 'documentation')),
    textOf(first(holder, 'interface/documentation')),
    inheritanceOf(first(holder, 'interface')),
  );
}

function tagsOf(holder: XmlElement, name: string, { declarations, globals }: Context): Tag[] {
  return (first(holder, 'interface')?.children ?? []).flatMap((list): Tag[] => {
    if (list.name === 'returnType') return [{ name, ...shapeOf(list), section: 'Return' }];
    const section = SECTIONS.get(list.name);
    if (!section) return [];
    const isConstant = section === 'Local' && list.attributes.constant === 'true';
    return all(list, 'variable')
      .filter((variable) => section !== 'External' || !globals.has(nameOf(variable).toUpperCase()))
      .map((variable) => declarations.tag(variable, isConstant ? 'Constant' : section));
  });
}
