import { lerp, smoothstep } from '../../../../../core/math';
import { AIR } from '../../../../../engine/blocks/states';
import { WORLD_HEIGHT } from '../../../common/levels';
import { BLOCK } from '../../../common/palette';
import type { Terrain } from '../../../common/terrain';
import { isInClearing, type Place } from '../siting/place';

/** In place of a state, where the structure leaves the world as it is. */
export const UNSET = -1;

/** One block column of a blueprint. */
export class Pillar {
  /** The states from `bottom` up. `AIR` is a room, which far terrain takes for solid. */
  states: number[] = [];
  bottom = 0;
  /** The ground has been levelled for something, and must not move again. */
  isFixed = false;
  isMoved = false;
  readonly isWet: boolean;

  constructor(
    readonly x: number,
    readonly z: number,
    /** As `Site.elevation`, once the ground is levelled. */
    public elevation: number,
    readonly waterY: number,
  ) {
    this.isWet = elevation < waterY;
  }

  /** The y of the ground's top block. */
  get ground(): number {
    return Math.floor(this.elevation);
  }

  get top(): number {
    return this.bottom + this.states.length - 1;
  }

  at(y: number): number {
    return y < this.bottom || y > this.top ? UNSET : this.states[y - this.bottom];
  }

  set(y: number, state: number): void {
    const { states } = this;
    if (y < 1 || y >= WORLD_HEIGHT || (state === UNSET && this.at(y) === UNSET)) return;
    if (states.length === 0) this.bottom = y;
    for (; this.bottom > y; this.bottom--) states.unshift(UNSET);
    while (this.top < y) states.push(UNSET);
    states[y - this.bottom] = state;
    if (state === UNSET) while (states.at(-1) === UNSET) states.pop();
  }

  /** Moves the ground toward an elevation. Water's bed stays as it is, and its bank is never cut, so no water escapes. */
  ease(elevation: number, share: number): void {
    if (this.isFixed || this.isWet) return;
    this.elevation = Math.max(lerp(this.elevation, elevation, share), this.waterY);
    this.isMoved = true;
  }
}

/** A rectangle of block columns, with its edges. */
export interface Area {
  west: number;
  north: number;
  east: number;
  south: number;
}

/** A building or a tree that is drawn only once it is needed. Its area holds all that it reads or sets. */
export interface Piece extends Area {
  draw(): void;
}

/** A change to the ground of each pillar in an area. */
interface Grading extends Area {
  apply(pillar: Pillar): void;
}

export function holds({ west, north, east, south }: Area, x: number, z: number): boolean {
  return x >= west && x <= east && z >= north && z <= south;
}

/** A whole structure, in world coordinates: its blocks, and the shape of the ground under and round it. */
export class Blueprint {
  /** In the order that they were first asked for. */
  pillars: Pillar[] = [];
  /** See `drawPieces`. Null once drawn. */
  readonly pieces: (Piece | null)[] = [];
  private readonly gradings: Grading[] = [];
  /** For each block column within the place's radius, one more than its place in `pillars`, or 0. */
  private readonly grid: Uint16Array;

  constructor(
    readonly terrain: Terrain,
    readonly place: Place,
  ) {
    this.grid = new Uint16Array((2 * place.radius + 1) * (2 * place.radius + 1));
  }

  /** Undefined if nothing has been asked or drawn there. */
  find(x: number, z: number): Pillar | undefined {
    const cell = this.cellOf(x, z);
    return cell < 0 || this.grid[cell] === 0 ? undefined : this.pillars[this.grid[cell] - 1];
  }

  /** One beyond the place's radius is only for looking at, and is made anew each time. */
  pillar(x: number, z: number): Pillar {
    return this.find(x, z) ?? this.make(x, z);
  }

  /** Undefined where the ground is sure to be as the land has it. */
  gradedAt(x: number, z: number): Pillar | undefined {
    for (const grading of this.gradings) if (holds(grading, x, z)) return this.pillar(x, z);
    return this.find(x, z);
  }

  /** Changes the pillars that there are, and the rest as they are made. Most never are, which spares sampling the land. */
  grade(area: Area, apply: Grading['apply']): void {
    const { west, north, east, south } = area;
    this.gradings.push({ west, north, east, south, apply });
    for (let z = north; z <= south; z++) {
      for (let x = west; x <= east; x++) {
        const pillar = this.find(x, z);
        if (pillar) apply(pillar);
      }
    }
  }

  /** Forgets the pillars that were only looked at, and gives back the room that the others' states had to grow in. */
  prune(): void {
    const { pillars } = this;
    this.pillars = [];
    this.grid.fill(0);
    for (const pillar of pillars) if (pillar.isMoved || pillar.isFixed || pillar.states.length > 0) this.add(pillar);
    for (const pillar of this.pillars) pillar.states = pillar.states.slice();
  }

  isCleared(x: number, z: number, margin = 0): boolean {
    return isInClearing(this.place, x, z, margin);
  }

  /** As the block rules would see it, with all ground as stone. */
  getBlock(x: number, y: number, z: number): number {
    const pillar = this.pillar(x, z);
    const state = pillar.at(y);
    if (state !== UNSET) return state;
    return y <= pillar.ground ? BLOCK.stone : y <= pillar.waterY ? BLOCK.water : AIR;
  }

  /** Makes a rectangle with rounded corners level, with its top block at `y`, and blends it into the land over `margin`. */
  level(west: number, north: number, east: number, south: number, y: number, margin: number, rounding = 0): void {
    const reach = margin + rounding;
    this.grade({ west: west - reach, north: north - reach, east: east + reach, south: south + reach }, (pillar) => {
      const { x, z } = pillar;
      const across = Math.max(west - x, x - east, 0);
      const down = Math.max(north - z, z - south, 0);
      const distance = Math.sqrt(across * across + down * down) - rounding;
      // Wild trees have their roots where the ground was.
      if (distance > margin || !this.isCleared(x, z)) return;
      pillar.ease(y + 0.5, smoothstep(margin + 1, 0, distance));
      pillar.isFixed ||= distance <= 0;
    });
  }

  /** Visits every block that has been set, air included, from the bottom up in each pillar. */
  forEach(visit: (pillar: Pillar, y: number, state: number) => void): void {
    for (const pillar of this.pillars) {
      const { bottom, top } = pillar;
      for (let y = bottom; y <= top; y++) if (pillar.at(y) !== UNSET) visit(pillar, y, pillar.at(y));
    }
  }

  private make(x: number, z: number): Pillar {
    const pillar = new Pillar(x, z, this.terrain.elevationAt(x, z), this.terrain.waterAt(x, z));
    for (const grading of this.gradings) if (holds(grading, x, z)) grading.apply(pillar);
    return this.add(pillar);
  }

  private add(pillar: Pillar): Pillar {
    const count = this.pillars.push(pillar);
    const cell = this.cellOf(pillar.x, pillar.z);
    if (cell >= 0) this.grid[cell] = count;
    return pillar;
  }

  /** Negative beyond the place's radius. */
  private cellOf(x: number, z: number): number {
    const { radius } = this.place;
    const east = x - this.place.x;
    const south = z - this.place.z;
    if (Math.abs(east) > radius || Math.abs(south) > radius) return -1;
    return (south + radius) * (2 * radius + 1) + east + radius;
  }
}
