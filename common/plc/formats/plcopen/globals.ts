import { groupBy } from '../../../group-by';
import type { Tag } from '../../model/project';
import { all, type XmlElement } from '../xml';
import { nameOf, type Declarations } from './declarations';

/**
 * CODESYS names its lists, and a variable may be written `List.Name` as well as `Name`. A list that
 * is among the `used` names becomes a structure, and the short names are aliases of its members.
 */
export function readGlobals(
  lists: XmlElement[],
  used: ReadonlySet<string>,
  declarations: Declarations,
): Tag[] {
  return [...groupBy(lists, nameOf)].flatMap(([name, parts]) => {
    const section = name || 'Global';
    const members = parts
      .flatMap((list) => all(list, 'variable'))
      .map((variable) => declarations.tag(variable, section));
    const structure: Tag = { name, type: 'Global variable list', members };
    if (name && parts.some(isQualifiedOnly)) return [structure];
    if (!used.has(name.toUpperCase())) return members;
    const aliases = members.map(({ values, ...member }) => ({
      ...member,
      aliasFor: `${name}.${member.name}`,
    }));
    return [structure, ...aliases];
  });
}

function isQualifiedOnly(list: XmlElement): boolean {
  return all(list, 'addData/data/Attributes/Attribute').some(
    ({ attributes }) => attributes.Name === 'qualified_only',
  );
}
