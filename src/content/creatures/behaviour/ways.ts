// Finds ways over the ground, and whether there is any way out.
import type { Cell, Ground } from '../ground';
import { type Mover, moveFrom, SIDES, stepFrom } from './steps';

/** A search looks at no more cells than this, so a way round something large takes several. */
const MAX_SEARCHED_CELLS = 160;
/** How many cells a straight stretch of a way may skip. */
const MAX_STRETCH = 6;
const DIRECTIONS = [...SIDES, [1, 1], [-1, 1], [-1, -1], [1, -1]] as const;

export interface Traveller extends Mover {
  /** What crossing a cell costs it, from 1 up. */
  costOf(cell: Cell): number;
}

interface Node {
  cell: Cell;
  parent: Node | null;
  cost: number;
  /** In a straight line to the goal. */
  left: number;
}

/** The cell that a straight line ends in, or null if it meets anything on the way that costs more than `maxCost`. */
function walkStraight(
  ground: Ground,
  mover: Traveller,
  from: Cell,
  x: number,
  z: number,
  maxCost: number,
): Cell | null {
  const count = Math.max(Math.abs(x - from.x), Math.abs(z - from.z));
  let cell: Cell | null = from;
  for (let done = 1; done <= count; done++) {
    const east = Math.round(from.x + ((x - from.x) * done) / count) - cell.x;
    const south = Math.round(from.z + ((z - from.z) * done) / count) - cell.z;
    cell = moveFrom(ground, mover, cell, east, south);
    if (!cell || mover.costOf(cell) > maxCost) return null;
  }
  return cell;
}

/** A*. It ends where nothing is left, or else at the cell that it found with least left. */
function search(ground: Ground, mover: Traveller, from: Cell, leftFrom: (cell: Cell) => number): Cell[] {
  let best: Node = { cell: from, parent: null, cost: 0, left: leftFrom(from) };
  const open = [best];
  const costs = new Map([[from, 0]]);
  for (let count = 0; count < MAX_SEARCHED_CELLS && open.length > 0 && best.left > 0; count++) {
    let next = 0;
    for (let index = 1; index < open.length; index++)
      if (open[index].cost + open[index].left < open[next].cost + open[next].left) next = index;
    const [node] = open.splice(next, 1);
    if (node.left < best.left) best = node;
    for (const [east, south] of DIRECTIONS) {
      const cell = moveFrom(ground, mover, node.cell, east, south);
      if (!cell) continue;
      const climb = Math.abs(cell.y + cell.depth - node.cell.y - node.cell.depth);
      const cost = node.cost + mover.costOf(cell) * (east && south ? Math.SQRT2 : 1) + climb;
      if (cost >= (costs.get(cell) ?? Infinity)) continue;
      costs.set(cell, cost);
      open.push({ cell, parent: node, cost, left: leftFrom(cell) });
    }
  }
  const cells: Cell[] = [];
  for (let node: Node | null = best; node; node = node.parent) cells.unshift(node.cell);
  return cells;
}

/** Keeps only the cells at which a way must turn, and its last. */
function straightened(ground: Ground, mover: Traveller, cells: Cell[]): Cell[] {
  const turns: Cell[] = [];
  for (let from = 0; from < cells.length - 1;) {
    let to = Math.min(from + MAX_STRETCH, cells.length - 1);
    for (; to > from + 1; to--) {
      const end = cells[to];
      if (walkStraight(ground, mover, cells[from], end.x, end.z, mover.costOf(end)) === end) break;
    }
    turns.push(cells[(from = to)]);
  }
  return turns;
}

/** The cells to make for in turn, to reach x, z or to get as near to it as can be. */
export function findWay(ground: Ground, mover: Traveller, from: Cell, x: number, z: number): Cell[] {
  const end = walkStraight(ground, mover, from, x, z, 1);
  if (end) return end === from ? [] : [end];
  const leftFrom = (cell: Cell): number => Math.sqrt((cell.x - x) ** 2 + (cell.z - z) ** 2);
  return straightened(ground, mover, search(ground, mover, from, leftFrom));
}

/** The same, to the nearest cell of some sort. With none near, there is no way. */
export function findWayToAny(ground: Ground, mover: Traveller, from: Cell, isGoal: (cell: Cell) => boolean): Cell[] {
  return straightened(
    ground,
    mover,
    search(ground, mover, from, (cell) => Number(!isGoal(cell))),
  );
}

/** All that can be reached from some cell, when that is not much. */
export interface Enclosure {
  cells: Set<Cell>;
  /** Some of its edge is a fence, a wall or a gate. */
  isFenced: boolean;
  /** Some of its edge is only where the ground is not known yet. */
  isUnsure: boolean;
}

/** Null if there is a way to get more than `reach` from the start. Depth first, it soon finds one in open country. */
export function findEnclosure(ground: Ground, mover: Mover, from: Cell, reach: number): Enclosure | null {
  const enclosure = { cells: new Set([from]), isFenced: false, isUnsure: false };
  const stack = [from];
  for (let cell = stack.pop(); cell; cell = stack.pop()) {
    if (Math.max(Math.abs(cell.x - from.x), Math.abs(cell.z - from.z)) > reach) return null;
    const { x, y, z } = cell;
    for (const [east, south] of SIDES) {
      const next = stepFrom(ground, mover, cell, east, south);
      if (!next) {
        enclosure.isUnsure ||= !ground.isKnown(x + east, z + south);
        enclosure.isFenced ||= ground
          .at(x + east, z + south)
          .some((it) => it.isNarrow && Math.abs(it.y - y - 1.5) < 1.1);
      } else if (!enclosure.cells.has(next)) {
        enclosure.cells.add(next);
        stack.push(next);
      }
    }
  }
  return enclosure;
}
