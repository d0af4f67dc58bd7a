import type { Vec3 } from '../../../../../core/coordinates';
import { memoize } from '../../../../../core/memoize';
import { hash3, Random, toUnit } from '../../../../../core/random';
import { AIR, parseState } from '../../../../../engine/blocks/states';
import { type Area, type Blueprint, type Pillar, UNSET } from './blueprint';

export const COMPASS = ['south', 'west', 'north', 'east'] as const;
export type Side = (typeof COMPASS)[number];

/** A state as text, such as `oak_log[axis=x]`, or a list to pick from block by block. An empty text erases. */
export type Block = string | readonly string[];

/** By quarter turns, and then again for a frame that is mirrored. Joints are not turned, but found at the end. */
const STATE_BY_TURN = Array.from({ length: 8 }, (_, turn) =>
  memoize((text: string) => {
    if (text === '') return UNSET;
    const turnSide = (side: string): string =>
      COMPASS[(COMPASS.indexOf(side as Side) * (turn & 4 ? -1 : 1) + turn) & 3];
    const turnAxis = (axis: string): string => (turn & 1 ? (axis === 'x' ? 'z' : 'x') : axis);
    return parseState(text.replace(/\b(south|west|north|east)\b/g, turnSide).replace(/\b[xz]\b/, turnAxis));
  }),
);

/** One wall of a rectangle, which runs along x from 0 to `last` at z = 0. The outside is toward +z. */
export interface Facade {
  frame: Frame;
  last: number;
  side: Side;
}

/** Draws on a blueprint in coordinates of its own, in which the front is south, toward +z, and the ground's top is y = -1. */
export class Frame {
  constructor(
    readonly plan: Blueprint,
    readonly origin: Vec3,
    readonly turns: number,
    private readonly flip: 1 | -1 = 1,
  ) {}

  /** A frame inside this one. */
  at(x: number, y: number, z: number, turns = 0, isMirrored = false): Frame {
    const flip = isMirrored === (this.flip === 1) ? -1 : 1;
    return new Frame(this.plan, this.toWorld(x, y, z), (this.turns + turns * this.flip) & 3, flip);
  }

  /** The four walls of a rectangle, in the order of `COMPASS`. */
  facades(west: number, north: number, east: number, south: number, y = 0): Facade[] {
    const corners = [
      [west, south],
      [west, north],
      [east, north],
      [east, south],
    ];
    return corners.map(([x, z], turns) => ({
      frame: this.at(x, y, z, turns),
      last: turns & 1 ? south - north : east - west,
      side: COMPASS[turns],
    }));
  }

  /** This frame turned to face each way. */
  around(x = 0, y = 0, z = 0): Frame[] {
    return COMPASS.map((_, turns) => this.at(x, y, z, turns));
  }

  toWorld(x: number, y: number, z: number): Vec3 {
    return [this.worldX(x, z), this.origin[1] + y, this.worldZ(x, z)];
  }

  /** As `turned`, without an array for each of a village's many blocks. */
  worldX(x: number, z: number): number {
    const east = this.turns & 1 ? 0 - z : this.flip < 0 ? 0 - x : x;
    return this.turns & 2 ? this.origin[0] - east : this.origin[0] + east;
  }

  worldZ(x: number, z: number): number {
    const south = this.turns & 1 ? (this.flip < 0 ? 0 - x : x) : z;
    return this.turns & 2 ? this.origin[2] - south : this.origin[2] + south;
  }

  pillar(x: number, z: number): Pillar {
    return this.plan.pillar(this.worldX(x, z), this.worldZ(x, z));
  }

  /** That pillar, or one beside it at even x and z, where the land costs a quarter as much. It is for judging a site. */
  pillarNear(x: number, z: number): Pillar {
    return this.plan.pillar(this.worldX(x, z) & ~1, this.worldZ(x, z) & ~1);
  }

  /** The first y above the ground. */
  floorAt(x: number, z: number): number {
    return this.pillar(x, z).ground + 1 - this.origin[1];
  }

  /** A random number from 0 up to 1 that belongs to one block. */
  roll(x: number, y: number, z: number, purpose = 0): number {
    return toUnit(hash3(this.plan.place.seed + purpose, this.worldX(x, z), this.origin[1] + y, this.worldZ(x, z)));
  }

  /** `UNSET` where nothing is drawn. */
  get(x: number, y: number, z: number): number {
    return this.pillar(x, z).at(this.origin[1] + y);
  }

  has(x: number, y: number, z: number): boolean {
    return this.get(x, y, z) > AIR;
  }

  set(x: number, y: number, z: number, block: Block): void {
    this.put(this.pillar(x, z), this.origin[1] + y, block);
  }

  /** Only where no block is drawn yet. */
  add(x: number, y: number, z: number, block: Block): void {
    if (!this.has(x, y, z)) this.set(x, y, z, block);
  }

  /** Both corners are included. It is empty if the second lies before the first on any axis. */
  fill(west: number, bottom: number, north: number, east: number, top: number, south: number, block: Block): void {
    for (let z = north; z <= south; z++) for (let x = west; x <= east; x++) this.post(x, z, bottom, top, block);
  }

  post(x: number, z: number, bottom: number, top: number, block: Block): void {
    const pillar = this.pillar(x, z);
    const state = typeof block === 'string' && bottom <= top ? this.stateOf(block) : undefined;
    for (let y = this.origin[1] + bottom; y <= this.origin[1] + top; y++) {
      if (state === undefined) this.put(pillar, y, block);
      else pillar.set(y, state);
    }
  }

  /** A post that goes down into the ground, however far that is. */
  found(x: number, z: number, top: number, block: Block): void {
    this.post(x, z, Math.min(this.floorAt(x, z) - 1, top), top, block);
  }

  /** See `Blueprint.level`. */
  level(west: number, north: number, east: number, south: number, margin: number, rounding = 0): void {
    const area = this.areaOf(west, north, east, south);
    this.plan.level(area.west, area.north, area.east, area.south, this.origin[1] - 1, margin, rounding);
  }

  /**
   * Puts off drawing until a column needs it, which is after all that is not put off. `draw` must leave the ground as it is, set
   * no block outside the rectangle, and use only the random stream that it is given.
   */
  later(west: number, north: number, east: number, south: number, draw: (random: Random) => void): void {
    const random = new Random(hash3(this.plan.place.seed, ...this.origin));
    this.plan.pieces.push({ ...this.areaOf(west - 1, north - 1, east + 1, south + 1), draw: () => draw(random) });
  }

  areaOf(west: number, north: number, east: number, south: number): Area {
    const [[x0, , z0], [x1, , z1]] = [this.toWorld(west, 0, north), this.toWorld(east, 0, south)];
    return { west: Math.min(x0, x1), north: Math.min(z0, z1), east: Math.max(x0, x1), south: Math.max(z0, z1) };
  }

  private put(pillar: Pillar, y: number, block: Block): void {
    const text =
      typeof block === 'string'
        ? block
        : block[(hash3(this.plan.place.seed + 7, pillar.x, y, pillar.z) >>> 0) % block.length];
    pillar.set(y, this.stateOf(text));
  }

  private stateOf(text: string): number {
    return STATE_BY_TURN[this.turns + (this.flip < 0 ? 4 : 0)](text);
  }
}
