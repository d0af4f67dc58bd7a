import { smoothstep } from '../../../../core/math';
import { hash2, hashText, Random } from '../../../../core/random';
import { SEA_Y } from '../levels';
import { CellCache } from './cell-cache';
import { BADLANDS, DESERT, type Geography, Setting, WETLAND } from './geography';

/** Between the nodes of a lattice of triangles, whose edges cannot cross. */
export const NODE_SPACING_BLOCKS = 300;
export const ROW_SPACING_BLOCKS = 260;
export const JITTER_BLOCKS = 80;
const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];
/** The flow that fills a valley with a river. A node in a temperate lowland gathers a little over 1. */
const RIVER_FLOW = 2.3;
const MAX_DROP_BLOCKS = 64;

/** A place that water runs through. What depends on other nodes is worked out when it is first wanted. */
export interface Node {
  column: number;
  row: number;
  x: number;
  z: number;
  /** Water runs toward less of this. It is -Infinity at sea. */
  potential: number;
  /** How high a valley's head would lie here, above the sea. */
  rise: number;
  uplift: number;
  rain: number;
  /** A volcano's slopes hold no river. */
  isPorous: boolean;
  roll: number;
  lowest: Node | null | undefined;
  down: Node | null | undefined;
  flow: number | undefined;
  level: number | undefined;
}

/**
 * The trees that water drains by. Each node runs to a lower neighbour, and so at last to the sea or to a lake in a hollow.
 * The divides between basins end every search.
 */
export class Drainage {
  readonly nodes = new CellCache(128, this.nodeAt.bind(this));

  private readonly seed: number;
  private readonly setting = new Setting();

  constructor(
    seed: number,
    private readonly geography: Geography,
  ) {
    this.seed = hashText('drainage', seed);
  }

  /** Null at sea and in a hollow. A hollow spills if a neighbour of it drains to a lower end. */
  downOf(node: Node): Node | null {
    if (node.down !== undefined) return node.down;
    let down = this.lowestBeside(node);
    if (down || node.potential === -Infinity) return (node.down = down);
    for (const [east, south] of NEIGHBOURS) {
      const other = this.nodes.at(node.column + east, node.row + south);
      let end = other;
      for (let next: Node | null = other; next; next = this.lowestBeside(next)) end = next;
      if (end.potential < node.potential && other.potential < (down?.potential ?? Infinity)) down = other;
    }
    return (node.down = down);
  }

  /** The rain of a node and of all that drain through it. */
  flowOf(node: Node): number {
    if (node.flow !== undefined) return node.flow;
    let flow = node.rain;
    for (const [east, south] of NEIGHBOURS) {
      const other = this.nodes.at(node.column + east, node.row + south);
      const down = this.downOf(other);
      if (down?.column === node.column && down.row === node.row) flow += this.flowOf(other);
    }
    return (node.flow = flow);
  }

  isRiver(node: Node): boolean {
    return !node.isPorous && !this.downOf(node)?.isPorous && this.flowOf(node) >= RIVER_FLOW;
  }

  /** Whether the river that leaves a node lies level and widens into a lake. */
  isLake(node: Node): boolean {
    const down = this.downOf(node);
    if (!down || down.potential === -Infinity || !this.isRiver(node)) return false;
    return node.roll < 0.07 + 0.3 * node.uplift || !this.downOf(down);
  }

  /** The y of the water, or of a dry valley's floor. It is even, and never below the next node's. */
  levelOf(node: Node): number {
    if (node.level !== undefined) return node.level;
    if (node.potential === -Infinity) return SEA_Y;
    const down = this.downOf(node);
    const least = down ? this.levelOf(down) : SEA_Y;
    if (this.isLake(node) || (down?.potential === -Infinity && this.isRiver(node))) return (node.level = least);
    // The more water, the deeper it has cut.
    const wanted = SEA_Y + node.rise * Math.min(0.16 + 0.95 / Math.sqrt(this.flowOf(node)), 0.9);
    return (node.level = Math.max(least, Math.min(Math.floor(wanted) & ~1, least + MAX_DROP_BLOCKS)));
  }

  private lowestBeside(node: Node): Node | null {
    if (node.lowest !== undefined) return node.lowest;
    let lowest = node;
    for (const [east, south] of NEIGHBOURS) {
      const other = this.nodes.at(node.column + east, node.row + south);
      if (other.potential < lowest.potential) lowest = other;
    }
    return (node.lowest = lowest === node ? null : lowest);
  }

  private nodeAt(column: number, row: number): Node {
    const random = new Random(hash2(this.seed, column, row));
    const x = (column + row / 2) * NODE_SPACING_BLOCKS + random.between(-JITTER_BLOCKS, JITTER_BLOCKS);
    const z = row * ROW_SPACING_BLOCKS + random.between(-JITTER_BLOCKS, JITTER_BLOCKS);
    const { coast, inland, uplift, plain, shares, region, regionWeight } = this.geography.sample(x, z, this.setting);
    const cone = region?.kind === 'volcano' ? regionWeight : 0;
    const potential =
      inland + 0.25 * coast + 1000 * uplift + 9 * plain + 1500 * cone + (130 + 430 * uplift) * random.next();
    return {
      column,
      row,
      x,
      z,
      potential: coast < -60 ? -Infinity : potential,
      rise:
        (plain - SEA_Y) * smoothstep(0.45, 0.2, shares[WETLAND]) +
        104 * uplift * Math.sqrt(uplift) * random.between(0.7, 1.15),
      uplift,
      rain: random.between(1, 1.3) + 0.8 * uplift - 0.85 * shares[DESERT] - 0.35 * shares[BADLANDS],
      isPorous: cone > 0.3,
      roll: random.next(),
      lowest: undefined,
      down: undefined,
      flow: undefined,
      level: undefined,
    };
  }
}
