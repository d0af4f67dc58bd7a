import type { Frame } from '../drawing/frame';
import { lengthOf, type Point } from '../drawing/geometry';

/** Something that needs a level lot: x from `-half` to `half`, and z from `-depth` to 0, which is its front. */
export interface Building {
  half: number;
  depth: number;
  /** Gives a frame in its doorway. */
  draw(lot: Frame): Frame;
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
  private readonly taken = new Set<number>();

  constructor(readonly village: Frame) {}

  /** `x` and `z` are in `frame`, here and below. */
  isFree(frame: Frame, x: number, z: number): boolean {
    const key = this.keyOf(frame, x, z);
    return !this.taken.has(key) && !this.paths.has(key);
  }

  isPath(frame: Frame, x: number, z: number): boolean {
    return this.paths.has(this.keyOf(frame, x, z));
  }

  pave(frame: Frame, x: number, z: number): void {
    const pillar = frame.pillar(x, z);
    pillar.isFixed = true;
    if (!pillar.isWet) this.paths.set(this.keyOf(frame, x, z), [pillar.x, pillar.z]);
  }

  take(frame: Frame, west: number, north: number, east: number, south: number): void {
    for (let z = north; z <= south; z++) for (let x = west; x <= east; x++) this.taken.add(this.keyOf(frame, x, z));
  }

  /** Whether a rectangle is free, dry, inside the village, and within `allowed` blocks of the frame's level. */
  fits(frame: Frame, west: number, north: number, east: number, south: number, allowed: number): boolean {
    const { place } = frame.plan;
    for (const x of [west, east]) {
      for (const z of [north, south]) {
        const [across, , down] = frame.toWorld(x, 0, z);
        if (lengthOf(across - place.x, down - place.z) > place.clearing - 1 || !this.isFree(frame, x, z)) return false;
      }
    }
    const every = (holds: (x: number, z: number) => boolean): boolean => {
      for (let z = north; z <= south; z++) for (let x = west; x <= east; x++) if (!holds(x, z)) return false;
      return true;
    };
    const suits = (x: number, z: number): boolean => {
      const { isWet, waterY } = frame.pillar(x, z);
      return !isWet && waterY < frame.origin[1] && Math.abs(frame.floorAt(x, z)) <= allowed;
    };
    // Asking of the ground costs more.
    return every((x, z) => this.isFree(frame, x, z)) && every(suits);
  }

  private keyOf(frame: Frame, x: number, z: number): number {
    const [east, , south] = frame.toWorld(x, 0, z);
    return frame.plan.keyOf(east, south);
  }
}
