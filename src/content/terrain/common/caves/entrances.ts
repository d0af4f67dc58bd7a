import { columnKey, type Vec3 } from '../../../../core/coordinates';
import { hash2, hash3, hashText, pick, Random, toUnit } from '../../../../core/random';
import { AIR } from '../../../../engine/blocks/states';
import { BIOME_NAMES } from '../biome-names';
import type { ColumnBlocks, Span } from '../column-blocks';
import type { Terrain } from '../terrain';
import { type CaveField, LATTICE_BLOCKS } from './cave-field';
import { routeEntrance } from './entrance-route';
import { OUTCROP_ROCKS, planOutcrop } from './outcrop';

/** Each square region of this size has at most one entrance, wholly inside it. A whole number of columns. */
export const REGION_BLOCKS = 128;
const ATTEMPTS = 80;
const MAX_CACHED_REGIONS = 256;

const HALF_WIDTH_BLOCKS = 3.1;
const HEADROOM_BLOCKS = 6;
/** Trees and rocks keep this far from the open part of a tunnel. Routes keep as far inside their region. */
const MOUTH_CLEARING_BLOCKS = 8;

export interface Entrance {
  /** Where a walker's feet go, from the cave's floor to the open air. */
  route: Vec3[];
  /** The steps of the route that lie in the open or just under the ground. */
  mouth: Vec3[];
  /** The air that it cuts. */
  spans: Span[];
  /** The rock that crops out around the mouth. */
  outcrop: Span[];
}

/** An arched tunnel along a route, or null if it would touch a block column that holds water. */
function dig(terrain: Terrain, route: Vec3[]): Entrance | null {
  const reach = Math.floor(HALF_WIDTH_BLOCKS) + 1;
  // Each block column takes its floor from the nearest step alone, so one step's arch never undercuts the next.
  const nearest = new Map<number, { x: number; y: number; z: number; squared: number }>();
  for (const [stepX, y, stepZ] of route) {
    for (let z = stepZ - reach; z <= stepZ + reach; z++) {
      for (let x = stepX - reach; x <= stepX + reach; x++) {
        const squared = (x - stepX) * (x - stepX) + (z - stepZ) * (z - stepZ);
        const key = columnKey(x - route[0][0], z - route[0][2]);
        if (squared < (nearest.get(key)?.squared ?? Infinity)) nearest.set(key, { x, y, z, squared });
      }
    }
  }

  const spans: Span[] = [];
  for (const { x, y, z, squared } of nearest.values()) {
    const height = terrain.heightAt(x, z);
    if (height < terrain.waterAt(x, z)) return null;
    const room = 1 - squared / (HALF_WIDTH_BLOCKS * HALF_WIDTH_BLOCKS);
    if (room <= 0) continue;
    const top = y + Math.round(HEADROOM_BLOCKS * Math.sqrt(room)) - 1;
    spans.push({ x, z, bottom: room < 0.3 ? y + 1 : y, top });
  }
  const mouth = route.filter(([x, y, z]) => y + HEADROOM_BLOCKS + 2 >= terrain.heightAt(x, z));
  return { route, mouth, spans, outcrop: planOutcrop(terrain, route) };
}

/** The tunnels that climb from the caves to dry land. */
export class Entrances {
  private readonly seed: number;
  private readonly cache = new Map<number, Entrance | null>();

  constructor(
    private readonly terrain: Terrain,
    private readonly field: CaveField,
  ) {
    this.seed = hashText('entrances', terrain.seed);
  }

  /** The entrance of the region that holds this block column. */
  around(x: number, z: number): Entrance | null {
    const regionX = Math.floor(x / REGION_BLOCKS);
    const regionZ = Math.floor(z / REGION_BLOCKS);
    const key = columnKey(regionX, regionZ);
    let entrance = this.cache.get(key);
    if (entrance === undefined) {
      if (this.cache.size >= MAX_CACHED_REGIONS) this.cache.clear();
      this.cache.set(key, (entrance = this.plan(regionX, regionZ)));
    }
    return entrance;
  }

  isNearMouth(x: number, z: number): boolean {
    const isNear = (step: Vec3): boolean =>
      Math.max(Math.abs(step[0] - x), Math.abs(step[2] - z)) < MOUTH_CLEARING_BLOCKS;
    return this.around(x, z)?.mouth.some(isNear) ?? false;
  }

  carve(blocks: ColumnBlocks): void {
    const entrance = this.around(blocks.west, blocks.north);
    if (!entrance) return;
    for (const { x, z, bottom, top } of entrance.outcrop) {
      if (!blocks.contains(x, z)) continue;
      const rocks = OUTCROP_ROCKS[BIOME_NAMES[this.terrain.siteAt(x, z).biome]];
      for (let y = bottom; y <= top; y++) blocks.set(x, y, z, pick(rocks, toUnit(hash3(this.seed, x >> 1, y, z >> 1))));
    }
    for (const { x, z, bottom, top } of entrance.spans) {
      if (!blocks.contains(x, z)) continue;
      for (let y = bottom; y <= top; y++) blocks.set(x, y, z, AIR);
    }
  }

  private plan(regionX: number, regionZ: number): Entrance | null {
    const random = new Random(hash2(this.seed, regionX, regionZ));
    const [centreX, centreZ] = [(regionX + 0.5) * REGION_BLOCKS, (regionZ + 0.5) * REGION_BLOCKS];
    const limit = REGION_BLOCKS / 2 - MOUTH_CLEARING_BLOCKS;
    const isInBounds = (x: number, z: number): boolean =>
      Math.abs(x - centreX) <= limit && Math.abs(z - centreZ) <= limit;
    const offset = (): number => random.integer(-limit, limit) & -LATTICE_BLOCKS;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const start: [number, number] = [centreX + offset(), centreZ + offset()];
      const route = routeEntrance(this.terrain, this.field, start, isInBounds, random);
      const entrance = route && dig(this.terrain, route);
      if (entrance) return entrance;
    }
    return null;
  }
}
