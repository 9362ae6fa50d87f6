import type { DataType, Tag } from '../../model/project';
import { described } from '../described';
import { all, first, type XmlElement } from '../xml';
import { arrayOf, InitialValues, typeText, type Initial, type Shape } from './initial-values';
import { textOf } from './text';

/** Reads the data types of one file, and then any variable in the light of them. */
export class Declarations {
  readonly types: DataType[];
  private readonly initials: InitialValues;
  /** The initial values that whole types have, which the model keeps on each tag. */
  private readonly defaults = new Map<string, Tag['values']>();

  constructor(dataTypes: XmlElement[]) {
    const shapes = new Map<string, Shape>();
    for (const dataType of dataTypes) {
      shapes.set(keyOf(dataType), shapeOf(first(dataType, 'baseType')));
      for (const member of membersOf(dataType)) {
        shapes.set(`${keyOf(dataType)}.${keyOf(member)}`, shapeOf(first(member, 'type')));
      }
    }
    this.initials = new InitialValues(shapes);
    for (const dataType of dataTypes) {
      const initial = initialOf(first(dataType, 'initialValue'));
      const { values } = this.initials.give({ name: '', type: nameOf(dataType) }, initial);
      this.defaults.set(keyOf(dataType), values);
    }
    this.types = dataTypes.map((dataType) => this.dataType(dataType));
  }

  tag(variable: XmlElement, section?: string): Tag {
    const { address } = variable.attributes;
    const shape = shapeOf(first(variable, 'type'));
    const members = all(variable, 'type/struct/variable').map((member) => this.tag(member));
    const values = shape.dimensions ? undefined : this.defaults.get(shape.type.toUpperCase());
    const tag: Tag = {
      name: nameOf(variable),
      ...shape,
      ...(members.length > 0 && { members }),
      ...(section && { section }),
      ...(address && { address }),
      ...(values && { values }),
      ...described(textOf(first(variable, 'documentation'))),
    };
    return this.initials.give(tag, initialOf(first(variable, 'initialValue')));
  }

  private dataType(dataType: XmlElement): DataType {
    const base = first(dataType, 'baseType');
    const { lower, upper = '' } = first(base?.children[0], 'range')?.attributes ?? {};
    const range = lower === undefined ? '' : ` (${lower}..${upper})`;
    const isStructure = dataType.name === 'union' || !!first(base, 'struct');
    return {
      name: nameOf(dataType),
      ...described(textOf(first(dataType, 'documentation')), inheritanceOf(dataType)),
      members: membersOf(dataType).map((member) => this.tag(member)),
      ...(!isStructure && { base: typeText(shapeOf(base)) + range }),
    };
  }
}

export function nameOf(element: XmlElement): string {
  return element.attributes.name ?? '';
}

/** Takes a data type, or the interface of a function block. */
export function inheritanceOf(element: XmlElement | undefined): string | undefined {
  const base = first(element, 'addData/data/Inheritance/Extends')?.text.trim();
  return base && `Extends ${base}.`;
}

function keyOf(element: XmlElement): string {
  return nameOf(element).toUpperCase();
}

function membersOf(dataType: XmlElement): XmlElement[] {
  return all(dataType, dataType.name === 'union' ? 'variable' : 'baseType/struct/variable');
}

/** Takes the element that holds a type: `type`, `baseType` or `returnType`. */
export function shapeOf(holder: XmlElement | undefined): Shape {
  const type = holder?.children[0];
  if (!type) return { type: '' };
  const base = typeText(shapeOf(first(type, 'baseType')));
  switch (type.name) {
    case 'derived':
      return { type: nameOf(type) };
    case 'array':
      return arrayOf(all(type, 'dimension').map(boundsOf), base);
    case 'pointer':
      return { type: `POINTER TO ${base}` };
    case 'subrangeSigned':
    case 'subrangeUnsigned':
      return { type: base };
    case 'enum':
      return { type: `(${all(type, 'values/value').map(enumerator).join(', ')})` };
    default: {
      const { length } = type.attributes;
      return { type: type.name.toUpperCase() + (length ? `(${length})` : '') };
    }
  }
}

function boundsOf({ attributes: { lower = '', upper = '' } }: XmlElement): [string, string] {
  return [lower, upper];
}

function enumerator({ attributes: { name = '', value } }: XmlElement): string {
  return value ? `${name} := ${value}` : name;
}

function initialOf(holder: XmlElement | undefined): Initial | undefined {
  const value = holder?.children[0];
  if (!value || value.name === 'simpleValue') return value?.attributes.value?.trim() || undefined;
  const parts = all(value, 'value').map((part) => ({
    member: part.attributes.member ?? '',
    times: Math.max(0, Math.trunc(Number(part.attributes.repetitionValue ?? 1)) || 0),
    value: initialOf(part) ?? { members: [] },
  }));
  return value.name === 'arrayValue'
    ? { items: parts }
    : { members: parts.map((part) => [part.member, part.value]) };
}
