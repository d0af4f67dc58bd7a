import { clamp, lerp, smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { SEA_Y } from '../levels';
import { CellCache } from './cell-cache';
import { Drainage, JITTER_BLOCKS, NODE_SPACING_BLOCKS, ROW_SPACING_BLOCKS } from './drainage';
import type { Geography } from './geography';

/** A valley shapes no land farther off than this: from `FADE_BLOCKS` on, its side is made to rise out of the way. */
const REACH_BLOCKS = 360;
const FADE_BLOCKS = 215;
const BUCKET_BLOCKS = 128;
/** Sides whose heights are this close share the say in which way the land slopes. */
const BLEND_BLOCKS = 60;
/** And those this close round off the crest between them. */
const CREST_BLOCKS = 14;
const LEAST_FALL_BLOCKS = 8;
const HIGH_FALL_BLOCKS = 22;
const LEDGE_BLOCKS = 8;

/** The straight stretch of a valley from one node to the next. */
export interface Reach {
  x: number;
  z: number;
  runX: number;
  runZ: number;
  length: number;
  /** The level at its lower end, and how much higher the other is. */
  level: number;
  drop: number;
  /** How far along it a waterfall is, from 0 to 1, and how many blocks of the drop that takes. */
  fallAt: number;
  fall: number;
  /** Half the water's width at each end, and how much a lake adds in the middle. They are 0 in a dry valley. */
  width: number;
  endWidth: number;
  lake: number;
  /** Half the width of the level floor beside the water. */
  floor: number;
}

function closeness(gap: number, reach: number): number {
  return gap < reach ? (1 - gap / reach) * (1 - gap / reach) : 0;
}

function widthOf(flow: number): number {
  return Math.min(0.6 + 1.6 * Math.sqrt(flow), 20);
}

/** The level of a reach `along` it. The ends are flat, so that rivers meet at one height. */
function levelAlong(reach: Reach, along: number, fallSpread = 1e-9): number {
  const level = reach.level + (reach.drop - reach.fall) * clamp((0.88 - along) / 0.76, 0, 1);
  if (reach.fall === 0) return level;
  const past = along - reach.fallAt;
  // A high fall lands on a ledge, and falls again.
  const ledge = reach.fall > HIGH_FALL_BLOCKS ? LEDGE_BLOCKS / reach.length : 0;
  const fallen =
    0.6 * smoothstep(-fallSpread, fallSpread, past) + 0.4 * smoothstep(-fallSpread, fallSpread, past - ledge);
  return level + reach.fall * (1 - fallen);
}

/** The land as the sides of its valleys. Where sides meet there are ridges, and where ridges meet, peaks. */
export class Valleys {
  private readonly drainage: Drainage;
  private readonly buckets = new CellCache(32, this.bucketAt.bind(this));

  // `sample` reads these. V8 would box them as arguments.
  steepness = 0;
  /** No side rises above this. */
  ceiling = 0;
  /** From 0 to 1: how much the crests are blunted. */
  rounding = 0;

  // `sample` leaves its results here.
  height = 0;
  /** The rise for each block east and south. It dies away at the crests. */
  slopeX = 0;
  slopeZ = 0;
  /** The level of the valleys' floors, blended. */
  floor = 0;
  /** Blocks to the nearest floor. */
  clearance = 0;
  /** Blocks to the nearest water, and negative in it. */
  edge = 0;
  waterY = 0;
  halfWidth = 0;
  isLake = false;
  /** The least height that holds the waters in. */
  berm = 0;
  /** Where the place lies on the plan of straight reaches. */
  planX = 0;
  planZ = 0;

  private readonly reaches = new CellCache(128, this.reachFrom.bind(this));
  private readonly bends: Fbm[];
  /** For each reach near by: its side's height, and its slope east and south. */
  private readonly sides = new Float64Array(3 * 64);

  constructor(seed: number, geography: Geography) {
    this.drainage = new Drainage(seed, geography);
    this.bends = [
      new Fbm(seed, 'bends x', 330, 2, 0.4),
      new Fbm(seed, 'bends z', 330, 2, 0.4),
      new Fbm(seed, 'meanders x', 88, 2, 0.15),
      new Fbm(seed, 'meanders z', 88, 2, 0.15),
    ];
  }

  /** Bends the plan. Rivers meander most on the plains. */
  warp(x: number, z: number, uplift: number): void {
    const { bends } = this;
    const meander = lerp(33, 8, smoothstep(0.05, 0.5, uplift));
    this.planX = x + 62 * bends[0].at(x, z) + meander * bends[2].at(x, z);
    this.planZ = z + 62 * bends[1].at(x, z) + meander * bends[3].at(x, z);
  }

  /** At the place last warped. */
  sample(): void {
    const { sides, planX, planZ, steepness, ceiling } = this;
    const reaches = this.buckets.at(Math.floor(planX / BUCKET_BLOCKS), Math.floor(planZ / BUCKET_BLOCKS));
    let lowest = ceiling + BLEND_BLOCKS;
    let count = 0;
    let floors = SEA_Y * 1e-9;
    let nearness = 1e-9;
    let clearance = FADE_BLOCKS;
    let berm = 0;
    let nearestEdge = 99;
    let nearestAlong = 0;
    let nearest: Reach | null = null;
    for (const reach of reaches) {
      const { runX, runZ, length } = reach;
      const along = clamp(((planX - reach.x) * runX + (planZ - reach.z) * runZ) / (length * length), 0, 1);
      const offX = planX - reach.x - along * runX;
      const offZ = planZ - reach.z - along * runZ;
      const squared = offX * offX + offZ * offZ;
      if (squared > REACH_BLOCKS * REACH_BLOCKS) continue;
      const distance = Math.sqrt(squared);
      let halfWidth = lerp(reach.width, reach.endWidth, along * along) + reach.lake * 4 * along * (1 - along);
      // A fall spreads at its lip, and digs a pool.
      if (reach.fall > 0)
        halfWidth += (2 + reach.fall / 6) * smoothstep(26, 0, Math.abs((along - reach.fallAt) * length - 14));
      const edge = distance - halfWidth;
      // The cliff of a fall curves round its pool, and dies away into the valley's sides.
      const curved = along - (Math.min(distance, 60) * 0.3 * (along < 0.5 ? along : 1 - along)) / 100;
      const level =
        reach.drop === 0 ? reach.level : levelAlong(reach, curved, Math.min((1 + squared / 90) / length, 0.25));
      if (halfWidth > 0 && edge < 90) {
        const beyond = Math.max(edge - 12, 0);
        if (level > SEA_Y) berm = Math.max(berm, level + 1 - beyond * (0.1 + beyond * 0.02));
        if (edge < nearestEdge) {
          nearestEdge = edge;
          nearestAlong = curved;
          nearest = reach;
          this.halfWidth = halfWidth;
        }
      }

      const near = 1 - squared / (REACH_BLOCKS * REACH_BLOCKS);
      const say = (near * near * near) / (squared + 2500);
      nearness += say;
      floors += say * level;

      // A wide floor curves up into its sides, as a U. A narrow one is a V.
      const up = Math.max(edge - reach.floor, 0);
      if (up < clearance) clearance = up;
      const foot = up / (up + 10 + reach.floor);
      const fade = Math.max(distance - FADE_BLOCKS, 0);
      const far = fade * fade * fade;
      const height = level + 1.2 + steepness * up * foot * (1 - up / 1500) + (1.5e-12 * far * far * fade) / 4;
      if (height > lowest + BLEND_BLOCKS) continue;
      if (height < lowest) lowest = height;
      const slope = (steepness * foot) / (distance + 1);
      const fall = (reach.drop * 0.6) / (length * length);
      sides[count++] = height;
      sides[count++] = offX * slope - runX * fall;
      sides[count++] = offZ * slope - runZ * fall;
    }

    this.clearance = clearance;
    this.berm = berm;
    this.edge = nearestEdge;
    this.floor = floors / nearness;
    this.height = Math.min(lowest, ceiling);
    if (nearest) {
      this.isLake = this.halfWidth > 2 * nearest.width && nearest.lake > 0;
      this.waterY = Math.floor(levelAlong(nearest, nearestAlong) + 1) & ~1;
    }
    this.blendSides(count);
  }

  /** Finds the slope from the first `count` numbers of `sides`, and rounds off `height`, which is the lowest side's. */
  private blendSides(count: number): void {
    const { sides, ceiling, rounding, height: lowest } = this;
    let total = closeness(ceiling - lowest, BLEND_BLOCKS);
    let crowding = closeness(ceiling - lowest, CREST_BLOCKS);
    this.slopeX = this.slopeZ = 0;
    for (let at = 0; at < count; at += 3) {
      const weight = closeness(sides[at] - lowest, BLEND_BLOCKS);
      total += weight;
      crowding += closeness(sides[at] - lowest, CREST_BLOCKS);
      this.slopeX += weight * sides[at + 1];
      this.slopeZ += weight * sides[at + 2];
    }
    this.slopeX /= total;
    this.slopeZ /= total;
    this.height =
      lowest - ((rounding * CREST_BLOCKS) / 2) * (1 - 1 / crowding) * smoothstep(0, 14, lowest - this.floor);
  }

  private bucketAt(x: number, z: number): Reach[] {
    return this.reachesNear((x + 0.5) * BUCKET_BLOCKS, (z + 0.5) * BUCKET_BLOCKS, REACH_BLOCKS + 0.71 * BUCKET_BLOCKS);
  }

  private reachFrom(column: number, row: number): Reach | null {
    const { drainage } = this;
    const node = drainage.nodes.at(column, row);
    const down = drainage.downOf(node);
    if (!down) return null;
    const [runX, runZ] = [down.x - node.x, down.z - node.z];
    const flow = drainage.flowOf(node);
    const level = drainage.levelOf(down);
    const drop = drainage.levelOf(node) - level;
    const isRiver = drainage.isRiver(node);
    // A river without one above it rises from a spring.
    const width = isRiver ? widthOf(flow - 2.2) : 0;
    let endWidth = width * 2.6;
    if (isRiver && down.potential > -Infinity) {
      endWidth = drainage.downOf(down) ? Math.min(widthOf(drainage.flowOf(down) - 2.2), width * 1.5) : 30 + 3 * width;
    }
    const hasFall = isRiver && drop >= LEAST_FALL_BLOCKS && node.roll < 0.8;
    return {
      x: node.x,
      z: node.z,
      runX,
      runZ,
      length: Math.sqrt(runX * runX + runZ * runZ),
      level,
      drop,
      fallAt: 0.3 + node.roll / 2,
      fall: hasFall ? Math.floor(drop * 0.85 + 1.3) & ~1 : 0,
      width,
      endWidth,
      lake: drainage.isLake(node) ? 26 + 28 * ((node.roll * 97) % 1) : 0,
      floor: isRiver ? 3 + 2 * width : 0,
    };
  }

  /** Those within `radius` of a place on the plan, in an order that is the same everywhere. */
  reachesNear(x: number, z: number, radius: number): Reach[] {
    const span = radius + NODE_SPACING_BLOCKS + JITTER_BLOCKS;
    const found: Reach[] = [];
    for (let row = Math.ceil((z - span) / ROW_SPACING_BLOCKS); row * ROW_SPACING_BLOCKS < z + span; row++) {
      const first = Math.ceil((x - span) / NODE_SPACING_BLOCKS - row / 2);
      for (let column = first; (column + row / 2) * NODE_SPACING_BLOCKS < x + span; column++) {
        const reach = this.reaches.at(column, row);
        if (!reach) continue;
        const offX = x - reach.x;
        const offZ = z - reach.z;
        const along = clamp((offX * reach.runX + offZ * reach.runZ) / (reach.length * reach.length), 0, 1);
        const awayX = offX - along * reach.runX;
        const awayZ = offZ - along * reach.runZ;
        if (awayX * awayX + awayZ * awayZ < radius * radius) found.push(reach);
      }
    }
    return found;
  }
}
