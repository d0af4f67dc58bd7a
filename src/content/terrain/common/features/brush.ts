import type { Vec3 } from '../../../../core/coordinates';
import { hash3, type Random, toUnit } from '../../../../core/random';
import { FLUID, IS_OPAQUE } from '../../../../engine/blocks/state-tables';
import { AIR, STATES } from '../../../../engine/blocks/states';
import { BLOCK, LEAVES, type Wood } from '../palette';

/** A tree, a rock or the like. It draws itself whole, and the brush keeps the part that falls in its column. */
export interface Shape {
  /** It sets no block farther than this from its root along x or z. */
  reach: number;
  /** The steepest ground that it stands on. */
  maxSlope: number;
  /** A typical crown of such a tree, as seen from afar. Its top counts from the root. */
  crown?: { leaves: number; radius: number; top: number };
  /** What far terrain draws in its place, or null for nothing. Samples of a thin shape would be crumbs in the air. */
  fromAfar?: Shape['draw'] | null;
  /** Its root is at the water's surface. */
  floats?: boolean;
  draw(brush: Brush, random: Random): void;
}

/** Where a shape stands. `y` is the first block above the ground. */
export interface Feature {
  x: number;
  y: number;
  z: number;
  seed: number;
  shape: Shape;
}

/** What shapes are drawn on: a column, or the sample points of a tile of far terrain. */
export interface Canvas {
  contains(x: number, z: number): boolean;
  get(x: number, y: number, z: number): number;
  set(x: number, y: number, z: number, state: number): void;
}

/** How much of a leaf clump's radius, squared, is eaten away at random. */
const RAGGEDNESS = 0.3;

/**
 * Draws in coordinates relative to a feature's root. A shape can't read blocks through it, so it makes the same choices
 * in every column that it touches.
 */
export class Brush {
  constructor(
    private readonly blocks: Canvas,
    private readonly root: Feature,
  ) {}

  /** A random number from 0 up to 1 that belongs to one block of this feature. */
  rollAt(x: number, y: number, z: number): number {
    return toUnit(hash3(this.root.seed, x, y, z));
  }

  /** Takes the place of air or leaves. */
  solid(x: number, y: number, z: number, state: number): void {
    const { blocks, root } = this;
    if (!blocks.contains(root.x + x, root.z + z)) return;
    const present = blocks.get(root.x + x, root.y + y, root.z + z);
    if (present === AIR || LEAVES.has(present)) blocks.set(root.x + x, root.y + y, root.z + z, state);
  }

  /** Takes the place of air alone. */
  leaf(x: number, y: number, z: number, state: number): void {
    const { blocks, root } = this;
    if (blocks.contains(root.x + x, root.z + z) && blocks.get(root.x + x, root.y + y, root.z + z) === AIR) {
      blocks.set(root.x + x, root.y + y, root.z + z, state);
    }
  }

  /** Takes the place of water alone. */
  sunken(x: number, y: number, z: number, state: number): void {
    const { blocks, root } = this;
    if (blocks.contains(root.x + x, root.z + z) && blocks.get(root.x + x, root.y + y, root.z + z) === BLOCK.water) {
      blocks.set(root.x + x, root.y + y, root.z + z, state);
    }
  }

  /** A plant, in air or in water. It takes root only where something bears it. */
  plant(x: number, y: number, z: number, state: number): void {
    if (!this.reaches(x, z)) return;
    const below = this.blocks.get(this.root.x + x, this.root.y + y - 1, this.root.z + z);
    const { block } = STATES[state];
    if (!IS_OPAQUE[below] && (block.support !== 'stem' || STATES[below].block !== block)) return;
    if (FLUID[state]) this.sunken(x, y, z, state);
    else this.solid(x, y, z, state);
  }

  /** Whether anything that is drawn at this x and z is kept. */
  reaches(x: number, z: number): boolean {
    return this.blocks.contains(this.root.x + x, this.root.z + z);
  }

  /** An upright log. It starts below the root, so that it meets the ground on a slope. */
  trunk(x: number, z: number, topY: number, wood: Wood): void {
    for (let y = -3; y <= topY; y++) this.solid(x, y, z, wood.log.y);
  }

  /** A line of logs that lie along its longest axis. */
  limb(from: Vec3, to: Vec3, wood: Wood): void {
    const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
    const steps = Math.max(Math.abs(x), Math.abs(y), Math.abs(z), 1);
    const log = Math.abs(x) === steps ? wood.bark.x : Math.abs(z) === steps ? wood.bark.z : wood.bark.y;
    for (let step = 0; step <= steps; step++) {
      const along = step / steps;
      // The square makes a limb leave the trunk level and curve upward.
      const rise = y * (along + along * along) * 0.5;
      this.solid(Math.round(from[0] + x * along), Math.round(from[1] + rise), Math.round(from[2] + z * along), log);
    }
  }

  /** A ragged dome of leaves, flatter underneath. */
  clump([centreX, centreY, centreZ]: Vec3, radius: number, height: number, leaves: number): void {
    const reach = Math.floor(radius);
    const depth = height * 0.7;
    for (let z = -reach; z <= reach; z++) {
      for (let x = -reach; x <= reach; x++) {
        if (!this.reaches(centreX + x, centreZ + z)) continue;
        // One roll for the whole stack, so that no leaf is left hanging over a gap.
        const room =
          1 - (x * x + z * z) / (radius * radius) - RAGGEDNESS * this.rollAt(centreX + x, centreY, centreZ + z);
        if (room <= 0) continue;
        const extent = Math.sqrt(room);
        for (let y = -Math.floor(depth * extent + 0.2); y <= height * extent + 0.2; y++) {
          this.leaf(centreX + x, centreY + y, centreZ + z, leaves);
        }
      }
    }
  }
}
