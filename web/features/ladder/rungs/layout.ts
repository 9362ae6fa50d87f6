import type { Branch, Element, Part, Series } from '@common/plc/model/parts';
import { SMALLEST_SCALE } from '../figures/canvas';
import { isNarrow, ROOMY, type Extent, type Figure, type Style } from '../figures/figure';
import { measure } from '../figures/measure';

const LEG_GAP = 12;
const MARGIN = 12;
const WIRE_ROOM = 6;
/** In less room than this, a rung that does not fit is set more tightly, and then folded. */
const NARROW_ROOM = 560;
const TIGHTER_LINES = [16, 10];
const MOST_FOLDS = 4;

/** What power comes from: the element before, or with null the left rail. */
export type Source = Element | null;

interface Segment {
  line: [x1: number, y1: number, x2: number, y2: number];
  source: Source;
}

/** `x` is the figure's left edge and `y` the height of its wire. */
interface PlacedFigure {
  x: number;
  y: number;
  figure: Figure;
  source: Source;
}

interface RungLayout {
  width: number;
  height: number;
  /** The height at which the rung leaves the left rail. */
  y: number;
  wires: Segment[];
  figures: PlacedFigure[];
}

/** A measured part of a rung, which can be placed in any width from its own upwards. */
interface Block extends Extent {
  isOutput: boolean;
  /** Returns the source of the power that leaves it. */
  place(layout: RungLayout, x: number, y: number, width: number, source: Source): Source;
}

const gapOf = (style: Style): number => (isNarrow(style) ? 8 : 14);

/** Lays a rung out between rails that are `room` apart, or as far as it needs. */
export function layOutRung(
  rung: Series,
  room: number,
  look: Omit<Style, 'lineLength'> = {},
): RungLayout {
  const widest = room / SMALLEST_SCALE;
  const lengths = room > 0 && room < NARROW_ROOM ? [ROOMY, ...TIGHTER_LINES] : [ROOMY];
  const tries = lengths.map((lineLength) => {
    const style = { ...look, lineLength };
    return { gap: gapOf(style), blocks: rung.map((element) => blockOf(element, style)) };
  });
  const whole = tries.map(({ blocks, gap }) => inSeries(blocks, gap));
  const fitting =
    whole.find(({ width }) => width * 0.9 <= room) ?? whole.find(({ width }) => width <= widest);
  if (fitting) return placeRows([fitting], room);

  for (const { blocks, gap } of tries.slice(1)) {
    const rows = fold(blocks, gap, room / 0.9 - 2 * MARGIN);
    if (rows.length <= MOST_FOLDS && rows.every(({ width }) => width + 2 * MARGIN <= widest))
      return placeRows(rows, room);
  }
  return placeRows(whole.slice(0, 1), room);
}

function fold(blocks: Block[], gap: number, room: number): Block[] {
  const rows: Block[][] = [];
  for (const block of blocks) {
    const last = rows.at(-1);
    if (last && inSeries([...last, block], gap).width <= room) last.push(block);
    else rows.push([block]);
  }
  return rows.map((row) => inSeries(row, gap));
}

/** From the end of each row but the last, the wire runs back under it to the start of the next. */
function placeRows(rows: Block[], room: number): RungLayout {
  const insets = rows.map(
    (_, index) => [index > 0 ? MARGIN : 0, index < rows.length - 1 ? MARGIN : 0] as const,
  );
  const width = Math.max(
    room,
    ...rows.map((row, index) => row.width + (insets[index]?.[0] ?? 0) + (insets[index]?.[1] ?? 0)),
  );
  const layout: RungLayout = {
    width,
    height: 0,
    y: MARGIN + (rows[0]?.above ?? 0),
    wires: [],
    figures: [],
  };
  let source: Source = null;
  for (const [index, row] of rows.entries()) {
    const [left = 0, right = 0] = insets[index] ?? [];
    const y = layout.height + MARGIN + row.above;
    if (left) layout.wires.push({ line: [left, layout.height, left, y], source });
    source = row.place(layout, left, y, width - left - right, source);
    layout.height = y + row.below + MARGIN;
    if (!right) continue;
    const [x, bottom] = [width - right, layout.height];
    layout.wires.push(
      { line: [x, y, x, bottom], source },
      { line: [MARGIN, bottom, x, bottom], source },
    );
  }
  return layout;
}

function blockOf(element: Element, style: Style): Block {
  return element.kind === 'branch' ? branchBlock(element, style) : partBlock(element, style);
}

function partBlock(part: Part, style: Style): Block {
  const figure = measure(part, style);
  const { width, above, below } = figure;
  return {
    width,
    above,
    below,
    isOutput: part.isOutput,
    place(layout, x, y, _, source) {
      layout.figures.push({ x, y, figure, source });
      return part;
    },
  };
}

function inSeries(blocks: Block[], gap: number): Block {
  const ownWidth = blocks.reduce((sum, block) => sum + block.width + gap, gap);
  // Spare width goes between the conditions and the outputs that close the series.
  const firstClosing = blocks.findLastIndex((block) => !block.isOutput) + 1;
  return {
    width: ownWidth,
    above: Math.max(WIRE_ROOM, ...blocks.map((block) => block.above)),
    below: Math.max(WIRE_ROOM, ...blocks.map((block) => block.below)),
    isOutput: firstClosing < blocks.length,
    place(layout, left, y, width, entering) {
      let [x, source] = [left, entering];
      blocks.forEach((block, index) => {
        const start = x + gap + (index === firstClosing ? width - ownWidth : 0);
        layout.wires.push({ line: [x, y, start, y], source });
        source = block.place(layout, start, y, block.width, source);
        x = start + block.width;
      });
      layout.wires.push({ line: [x, y, left + width, y], source });
      return source;
    },
  };
}

function branchBlock(branch: Branch, style: Style): Block {
  const blocks = branch.legs.map((leg) =>
    inSeries(
      leg.map((element) => blockOf(element, style)),
      gapOf(style),
    ),
  );
  const above = blocks[0]?.above ?? 0;
  let bottom = -above - LEG_GAP;
  const legs = blocks.map((block) => {
    const drop = bottom + LEG_GAP + block.above;
    bottom = drop + block.below;
    return { block, drop };
  });
  return {
    width: Math.max(28, ...blocks.map((block) => block.width)),
    above,
    below: bottom,
    isOutput: blocks.some((block) => block.isOutput),
    place(layout, x, y, width, source) {
      for (const { block, drop } of legs) block.place(layout, x, y + drop, width, source);
      const lowest = y + (legs.at(-1)?.drop ?? 0);
      layout.wires.push(
        { line: [x, y, x, lowest], source },
        { line: [x + width, y, x + width, lowest], source: branch },
      );
      return branch;
    },
  };
}
