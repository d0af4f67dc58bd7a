import { lerp, smoothstep } from '../../../../../core/math';
import { AIR } from '../../../../../engine/blocks/states';
import { Site } from '../../../common/biome';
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
    while (states.at(-1) === UNSET) states.pop();
  }

  /** Moves the ground toward an elevation. Water's bed stays as it is, and its bank is never cut, so no water escapes. */
  ease(elevation: number, share: number): void {
    if (this.isFixed || this.isWet) return;
    this.elevation = Math.max(lerp(this.elevation, elevation, share), this.waterY);
    this.isMoved = true;
  }
}

/** A whole structure, in world coordinates: its blocks, and the shape of the ground under and round it. */
export class Blueprint {
  readonly pillars = new Map<number, Pillar>();
  private readonly site = new Site();

  constructor(
    readonly terrain: Terrain,
    readonly place: Place,
  ) {}

  /** Undefined if nothing has been asked or drawn there. */
  find(x: number, z: number): Pillar | undefined {
    return this.pillars.get(this.keyOf(x, z));
  }

  pillar(x: number, z: number): Pillar {
    let pillar = this.find(x, z);
    if (!pillar) {
      this.terrain.survey(x, z, this.site);
      this.pillars.set(this.keyOf(x, z), (pillar = new Pillar(x, z, this.site.elevation, this.site.waterY)));
    }
    return pillar;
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
    for (let z = north - reach; z <= south + reach; z++) {
      for (let x = west - reach; x <= east + reach; x++) {
        const across = Math.max(west - x, x - east, 0);
        const down = Math.max(north - z, z - south, 0);
        const distance = Math.sqrt(across * across + down * down) - rounding;
        // Wild trees have their roots where the ground was.
        if (distance > margin || !this.isCleared(x, z)) continue;
        const pillar = this.pillar(x, z);
        pillar.ease(y + 0.5, smoothstep(margin + 1, 0, distance));
        pillar.isFixed ||= distance <= 0;
      }
    }
  }

  /** Visits every block that has been set, air included, from the bottom up in each pillar. */
  forEach(visit: (pillar: Pillar, y: number, state: number) => void): void {
    for (const pillar of this.pillars.values()) {
      const { bottom, top } = pillar;
      for (let y = bottom; y <= top; y++) if (pillar.at(y) !== UNSET) visit(pillar, y, pillar.at(y));
    }
  }

  keyOf(x: number, z: number): number {
    return ((z - this.place.z + 512) << 10) | (x - this.place.x + 512);
  }
}
