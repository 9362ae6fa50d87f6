import { partsOf } from './parts';
import type { Network, Project, Routine, Tag } from './project';

const line = (...pieces: (string | undefined)[]): string => pieces.filter(Boolean).join(' · ');

export function tagLines(tag: Tag): string[] {
  const { name, type, address, aliasFor, description, comments = {}, members = [] } = tag;
  return [
    line(name, type, address, aliasFor, description),
    ...Object.entries(comments).map(([member, comment]) => line(name + member, comment)),
    ...members.flatMap(tagLines),
  ];
}

function logicOf(network: Network): string {
  if (network.kind === 'text') return network.code;
  if (network.text) return network.text;
  return partsOf(network)
    .map(({ name, instance, pins }) => {
      const operands = [instance, ...pins.map(({ operand }) => operand)].filter(Boolean);
      return `${name}(${operands.join(', ')})`;
    })
    .join(' ');
}

export function networkLines(network: Network): string[] {
  return [line(network.label, network.title, network.comment), logicOf(network)];
}

function routineLines(routine: Routine): string[] {
  const heading = [line(routine.name, routine.description), routine.declaration ?? ''];
  if (routine.kind === 'text') return [...heading, routine.code];
  if (routine.kind === 'unreadable') return heading;
  return heading.concat(routine.networks.flatMap(networkLines));
}

/** What people named and wrote in a PLC export, without its markup and its stored values. */
export function exportLines({ summary, units, tags, types }: Project): string[] {
  return [
    [summary],
    tags.flatMap(tagLines),
    units.flatMap((unit) => [
      line(unit.name, unit.description),
      ...unit.tags.flatMap(tagLines),
      ...unit.routines.flatMap(routineLines),
    ]),
    types.flatMap((type) => [
      line(type.name, type.base, type.description),
      ...type.members.flatMap(tagLines),
    ]),
  ].flat();
}
