import type { Tag } from '../../model/project';
import { described } from '../described';

/** An initial value as it is declared: a literal, an array's items or a structure's members. */
export type Initial =
  | string
  | { items: { times: number; value: Initial }[] }
  | { members: [name: string, value: Initial][] };

export type Shape = Pick<Tag, 'type' | 'dimensions'>;

/** A repetition count can make a few bytes stand for any number of values. */
const MAX_CHARACTERS = 4_000_000;
const CHARACTERS_PER_VALUE = 20;
const ZERO = /^(?:0|0\.0|FALSE)$/i;

/** Spells out the initial values of one file, up to a limit for them all. */
export class InitialValues {
  private room = MAX_CHARACTERS;

  /** `shapes` has the declared types by `TYPE` and their members by `TYPE.MEMBER`, in upper case. */
  constructor(private readonly shapes: ReadonlyMap<string, Shape> = new Map()) {}

  give(tag: Tag, initial: Initial | undefined): Tag {
    if (initial === undefined) return tag;
    if (typeof initial === 'string') return { ...tag, values: { '': initial } };
    const values: Record<string, string> = {};
    const isWhole = this.spell(initial, tag, '', values);
    const note = isWhole ? '' : 'Not all of its initial values could be read.';
    return { ...tag, values, ...described(tag.description, note) };
  }

  private spell(
    initial: Initial,
    shape: Shape | undefined,
    path: string,
    values: Record<string, string>,
  ): boolean {
    this.room -= CHARACTERS_PER_VALUE + path.length;
    if (this.room < 0) return false;
    if (typeof initial === 'string') {
      this.room -= initial.length;
      values[path] = initial;
      return true;
    }
    if ('members' in initial) {
      return initial.members.every(([name, value]) => {
        const member = this.shapes.get(`${shape?.type ?? ''}.${name}`.toUpperCase());
        return this.spell(value, member, `${path}.${name.toUpperCase()}`, values);
      });
    }
    const array = shape?.dimensions ? shape : this.shapes.get(shape?.type.toUpperCase() ?? '');
    if (!array?.dimensions) return false;
    const { type, dimensions } = array;
    const length = dimensions.reduce((product, [low, high]) => product * (high - low + 1), 1);
    let start = 0;
    for (const { times, value } of initial.items) {
      if (--this.room < 0) return false;
      const end = Math.min(start + times, length);
      const isDefault = times > 1 && typeof value === 'string' && ZERO.test(value);
      for (let place = start; place < end && !isDefault; place++) {
        if (!this.spell(value, { type }, path + indexAt(place, dimensions), values)) return false;
      }
      start = end;
    }
    return true;
  }
}

/** The last index runs fastest. */
function indexAt(place: number, dimensions: [number, number][]): string {
  let rest = place;
  const indexes = dimensions.toReversed().map(([low, high]) => {
    const index = low + (rest % (high - low + 1));
    rest = Math.floor(rest / (high - low + 1));
    return index;
  });
  return `[${indexes.reverse().join()}]`;
}

const MAX_DIMENSIONS = 16;

/** An array whose bounds are not plain numbers is left as the text of its type. */
export function arrayOf(bounds: [low: string, high: string][], type: string): Shape {
  const dimensions = bounds.map(([low, high]): [number, number] => [Number(low), Number(high)]);
  const isPlain =
    bounds.length <= MAX_DIMENSIONS &&
    bounds.flat().every((bound) => /^[+-]?\d{1,10}$/.test(bound)) &&
    dimensions.every(([low, high]) => low <= high);
  return isPlain ? { type, dimensions } : { type: arrayText(bounds, type) };
}

export function typeText({ type, dimensions }: Shape): string {
  return dimensions ? arrayText(dimensions, type) : type;
}

function arrayText(bounds: (string | number)[][], type: string): string {
  const ranges = bounds.map((range) => range.filter((bound) => bound !== '').join('..'));
  return `ARRAY [${ranges.join(', ')}] OF ${type}`;
}
