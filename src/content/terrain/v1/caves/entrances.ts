import { columnKey, type Vec3 } from '../../../../core/coordinates';
import { hash2, hashText, Random } from '../../../../core/random';
import { AIR } from '../../../../engine/blocks/states';
import type { ColumnBlocks, Span } from '../../common/column-blocks';
import type { Terrain } from '../../common/terrain';
import { type CaveField, LATTICE_BLOCKS } from '../../common/caves/cave-field';
import { routeEntrance } from './entrance-route';
import { drawOutcrop, planOutcrop } from '../../common/caves/outcrop';
import { archOver, HEADROOM_BLOCKS, isNearAny, MOUTH_CLEARING_BLOCKS, nearestSteps } from '../../common/caves/tunnel';

/** Each square region of this size has at most one entrance, wholly inside it. A whole number of columns. */
export const REGION_BLOCKS = 128;
const ATTEMPTS = 80;
const MAX_CACHED_REGIONS = 256;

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
  const spans: Span[] = [];
  for (const step of nearestSteps(route)) {
    if (terrain.heightAt(step.x, step.z) < terrain.waterAt(step.x, step.z)) return null;
    const arch = archOver(step);
    if (arch) spans.push(arch);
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
    return isNearAny(this.around(x, z)?.mouth ?? [], x, z);
  }

  carve(blocks: ColumnBlocks): void {
    const entrance = this.around(blocks.west, blocks.north);
    if (!entrance) return;
    drawOutcrop(this.seed, this.terrain, entrance.outcrop, blocks);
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
