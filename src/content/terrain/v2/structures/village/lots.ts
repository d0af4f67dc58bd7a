import type { Random } from '../../../../../core/random';
import type { Frame } from '../drawing/frame';
import type { Point } from '../drawing/geometry';

/** Something that needs a level lot: x from `-half` to `half`, and z from `-depth` to 0, which is its front. */
export interface Building {
  half: number;
  depth: number;
  /** A frame in its doorway. */
  doorway(lot: Frame): Frame;
  /** It may stand a block out from the lot's front. */
  draw(lot: Frame, random: Random): void;
}

/** A point on the middle of a lane, in the village's frame. They are a block apart. */
export interface Station {
  x: number;
  z: number;
  heading: Point;
  /** As `Pillar.elevation`. */
  elevation: number;
}

/** Who has which of a village's block columns. */
export class Lots {
  /** The paved ones. */
  readonly paths = new Map<number, Point>();
  /** By `keyOf`: 1 where something is built or paved. */
  private readonly taken = new Uint8Array(1 << 16);

  constructor(readonly village: Frame) {}

  /** `x` and `z` are in `frame`, here and below. */
  isFree(frame: Frame, x: number, z: number): boolean {
    return this.taken[this.keyOf(frame, x, z)] === 0;
  }

  isPath(frame: Frame, x: number, z: number): boolean {
    return this.paths.has(this.keyOf(frame, x, z));
  }

  pave(frame: Frame, x: number, z: number): void {
    const pillar = frame.pillar(x, z);
    pillar.isFixed = true;
    if (pillar.isWet) return;
    this.paths.set(this.keyOf(frame, x, z), [pillar.x, pillar.z]);
    this.take(frame, x, z, x, z);
  }

  take(frame: Frame, west: number, north: number, east: number, south: number): void {
    for (let z = north; z <= south; z++) for (let x = west; x <= east; x++) this.taken[this.keyOf(frame, x, z)] = 1;
  }

  /** Whether a rectangle is free, dry, inside the village, and within `allowed` blocks of the frame's level. */
  fits(frame: Frame, west: number, north: number, east: number, south: number, allowed: number): boolean {
    const { plan, origin } = frame;
    // A few points first, since most rectangles fail.
    for (let point = 0; point < 9; point++) {
      const x = west + (((east - west) * (point % 3)) >> 1);
      const z = north + (((south - north) * Math.floor(point / 3)) >> 1);
      if (!this.isFree(frame, x, z) || !plan.isCleared(frame.worldX(x, z), frame.worldZ(x, z), -1)) return false;
    }
    for (let z = north; z <= south; z++) for (let x = west; x <= east; x++) if (!this.isFree(frame, x, z)) return false;
    // The ground is looked at sparsely first too, since each new pillar samples the land.
    for (const step of [6, 2]) {
      for (let z = north; z <= south; z += step) {
        for (let x = west; x <= east; x += step) {
          const { isWet, waterY, ground } = frame.pillarNear(x, z);
          if (isWet || waterY >= origin[1] || Math.abs(ground + 1 - origin[1]) > allowed) return false;
        }
      }
    }
    return true;
  }

  /** No two cells of a village are 256 apart. */
  private keyOf(frame: Frame, x: number, z: number): number {
    return ((frame.worldZ(x, z) & 255) << 8) | (frame.worldX(x, z) & 255);
  }
}
