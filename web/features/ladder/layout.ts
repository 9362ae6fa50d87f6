import { measureInstruction, type Extent, type Figure, type OperandLabels } from './figure';
import type { Branch, Instruction, Series } from './rung';

const GAP = 14;
const LEG_GAP = 12;
const MARGIN = 12;
const WIRE_ROOM = 6;

type Wire = [x1: number, y1: number, x2: number, y2: number];

/** `x` is the figure's left edge and `y` the height of its wire. */
interface PlacedFigure {
  x: number;
  y: number;
  figure: Figure;
}

export interface RungLayout {
  width: number;
  height: number;
  /** The height at which the rung leaves the left rail. */
  y: number;
  wires: Wire[];
  figures: PlacedFigure[];
}

/** A measured part of a rung, which can be placed in any width from its own upwards. */
interface Block extends Extent {
  isOutput: boolean;
  place(layout: RungLayout, x: number, y: number, width: number): void;
}

/** Lays a rung out between rails that are `minWidth` apart, or as far as it needs. */
export function layOutRung(rung: Series, minWidth: number, labels?: OperandLabels): RungLayout {
  const block = seriesBlock(rung, labels);
  const width = Math.max(block.width, minWidth);
  const y = MARGIN + block.above;
  const layout: RungLayout = { width, height: y + block.below + MARGIN, y, wires: [], figures: [] };
  block.place(layout, 0, y, width);
  return layout;
}

function instructionBlock(instruction: Instruction, labels?: OperandLabels): Block {
  const figure = measureInstruction(instruction, labels);
  const { width, above, below } = figure;
  return {
    width,
    above,
    below,
    isOutput: figure.type.isOutput,
    place: (layout, x, y) => layout.figures.push({ x, y, figure }),
  };
}

function seriesBlock(series: Series, labels?: OperandLabels): Block {
  const blocks = series.map((element) =>
    element.kind === 'branch' ? branchBlock(element, labels) : instructionBlock(element, labels),
  );
  const ownWidth = blocks.reduce((sum, block) => sum + block.width + GAP, GAP);
  // Spare width goes between the conditions and the outputs that close the series.
  const firstClosing = blocks.findLastIndex((block) => !block.isOutput) + 1;
  return {
    width: ownWidth,
    above: Math.max(WIRE_ROOM, ...blocks.map((block) => block.above)),
    below: Math.max(WIRE_ROOM, ...blocks.map((block) => block.below)),
    isOutput: firstClosing < blocks.length,
    place(layout, left, y, width) {
      let x = left;
      blocks.forEach((block, index) => {
        const start = x + GAP + (index === firstClosing ? width - ownWidth : 0);
        layout.wires.push([x, y, start, y]);
        block.place(layout, start, y, block.width);
        x = start + block.width;
      });
      layout.wires.push([x, y, left + width, y]);
    },
  };
}

function branchBlock(branch: Branch, labels?: OperandLabels): Block {
  const blocks = branch.legs.map((leg) => seriesBlock(leg, labels));
  const above = blocks[0]?.above ?? 0;
  let bottom = -above - LEG_GAP;
  const legs = blocks.map((block) => {
    const drop = bottom + LEG_GAP + block.above;
    bottom = drop + block.below;
    return { block, drop };
  });
  return {
    width: Math.max(2 * GAP, ...blocks.map((block) => block.width)),
    above,
    below: bottom,
    isOutput: blocks.some((block) => block.isOutput),
    place(layout, x, y, width) {
      for (const { block, drop } of legs) block.place(layout, x, y + drop, width);
      const lowest = y + (legs.at(-1)?.drop ?? 0);
      layout.wires.push([x, y, x, lowest], [x + width, y, x + width, lowest]);
    },
  };
}
