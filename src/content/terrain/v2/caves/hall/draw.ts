// The part that draws a hall, one column at a time.
import { hash2, toUnit } from '../../../../../core/random';
import { AIR } from '../../../../../engine/blocks/states';
import { oreAt } from '../../../common/caves/ores';
import type { NearestStep } from '../../../common/caves/tunnel';
import { type ColumnBlocks, LAYER_CELLS } from '../../../common/column-blocks';
import { BLOCK } from '../../../common/palette';
import type { SiteGrid } from '../../../common/site-grid';
import type { Terrain } from '../../../common/terrain';
import type { Gap } from '../gap';
import { HALL_REACH, type HallKind, PLINTH_BLOCKS } from '../halls';
import type { ColumnRoof } from '../roof';
import { isRock } from '../rubble';
import type { PlannedHall } from '../entrance';
import { CRYSTAL } from './crystal';
import { DRIPSTONE } from './dripstone';
import { LUSH } from './lush';
import { Openings, stepsOver } from './openings';
import { LICHEN_ON_CEILING } from './palette';
import { HallShape, Profile } from './shape';
import type { HallStyle, Spot } from './style';

const STYLES: Record<HallKind, HallStyle> = { lush_cave: LUSH, dripstone_cave: DRIPSTONE, crystal_cave: CRYSTAL };

// In radii. Within the first two the hall's rock fills any cave that would cut it; beyond them, caves open into it.
const SOLID_FLOOR = 0.94;
const SOLID_DOME = 0.7;
/** Far enough inside the solid floor that a pool's rim is too. */
const LAST_POOL = 0.85;
const WALL = 1.1;

/** The column's profiles, with a border of one. */
const SIDE = 18;
const profiles = Array.from({ length: SIDE * SIDE }, () => new Profile());
const NEIGHBOURS = [-1, 1, -SIDE, SIDE];
/** The entrance's nearest step, at `z * 16 + x`. */
const stepsByCell = new Array<NearestStep | undefined>(LAYER_CELLS);
const spot: Spot = {
  patch: 0,
  vein: 0,
  isPath: false,
  isInView: false,
  isHall: false,
  isLevel: false,
  isEnclosed: false,
  isFlank: false,
  isConeTip: false,
};
const shapes = new WeakMap<PlannedHall, HallShape>();

function profileIndex(cell: number): number {
  return ((cell >> 4) + 1) * SIDE + (cell & 15) + 1;
}

function isLevel(at: number): boolean {
  for (const step of NEIGHBOURS) if (profiles[at + step].floor < profiles[at].floor) return false;
  return true;
}

/** Whether rock lies on all sides of the block over the ceiling's lowest. */
function isEnclosed(at: number): boolean {
  for (const step of NEIGHBOURS) if (profiles[at + step].ceiling > profiles[at].ceiling + 1) return false;
  return true;
}

/** A pool takes the place of a terrace's top block, where nothing beside it is lower. So it cannot spill. */
function holdsPool(at: number): boolean {
  const { floor, ceiling, outward, isTerrace } = profiles[at];
  const hasRoom = isTerrace && outward < LAST_POOL && ceiling > floor + 2;
  return hasRoom && isLevel(at);
}

function hollow(shape: HallShape, cell: number, roofY: number, mayPool: boolean, blocks: ColumnBlocks): void {
  const { hall } = shape;
  const style = STYLES[hall.kind];
  const { states } = blocks;
  const { outward, floor, ceiling, dome } = profiles[profileIndex(cell)];
  const x = blocks.west + (cell & 15);
  const z = blocks.north + (cell >> 4);
  const patch = shape.patches.at(x, z);
  const dip = Math.floor(3 * shape.patches.at(x / 4, z / 4) + 0.8 * patch);
  const top = Math.min(dome + 4, roofY - 1);
  const bridge = outward < 1 ? shape.bridgeAt(x, z) : null;
  const solidBelow = outward < SOLID_FLOOR ? floor : 0;
  const solidAbove = outward < SOLID_DOME || (outward < SOLID_FLOOR && ceiling < dome - 1) ? ceiling : Infinity;
  for (let y = hall.level - PLINTH_BLOCKS; y <= top; y++) {
    const at = y * LAYER_CELLS + cell;
    const isBridge = bridge !== null && y >= bridge[0] && y <= bridge[1];
    if (y > floor && y < ceiling && !isBridge) states[at] = y > hall.level ? AIR : BLOCK.water;
    else if (states[at] !== AIR || isBridge || y <= solidBelow || y >= solidAbove)
      states[at] = style.beds[(y + dip) % style.beds.length];
  }
  if (floor + 1 >= Math.min(ceiling, top)) return;

  const ore = outward > SOLID_DOME && ceiling <= top ? oreAt(hall.seed, x, ceiling, z) : BLOCK.stone;
  if (ore !== BLOCK.stone && states[ceiling * LAYER_CELLS + cell] !== AIR) states[ceiling * LAYER_CELLS + cell] = ore;
  const isPool =
    mayPool && !bridge && floor > hall.level && patch < 1.6 * style.pools - 0.8 && holdsPool(profileIndex(cell));
  if (isPool) states[floor * LAYER_CELLS + cell] = BLOCK.water;
  if (isPool || floor < hall.level)
    states[(isPool ? floor - 1 : floor) * LAYER_CELLS + cell] = style.poolBed(toUnit(hash2(hall.seed, x, z)));
}

/** The plain caves above, below and round a hall have patches of it. */
function growLichen(gap: Gap, patch: number): void {
  if (gap.room > 2 && gap.roll(1) < 0.6 * (patch - 0.45) && isRock(gap.get(gap.ceiling)))
    gap.set(gap.ceiling - 1, LICHEN_ON_CEILING);
}

/** Dresses the gaps of the column in which a hall was drawn last. */
class Dresser {
  constructor(
    private readonly shape: HallShape,
    private readonly style: HallStyle,
  ) {}

  /** False if the gap is not the hall's. */
  dress(gap: Gap): boolean {
    const { shape, style } = this;
    const { hall } = shape;
    const { x, z, floor, ceiling } = gap;
    const cell = (z & 15) * 16 + (x & 15);
    const step = stepsByCell[cell];
    const isTunnel = step !== undefined && step.y > floor - 2 && step.y < ceiling;
    const east = x - hall.x;
    const south = z - hall.z;
    const across = east * east + south * south;
    if (!isTunnel && across >= HALL_REACH * HALL_REACH) return false;
    spot.patch = shape.patches.at(x, z);
    // The hall's own rock fades out among the ordinary caves.
    const up = 1.7 * (floor - hall.level - 12);
    const reach = HALL_REACH - 8 + Math.min(12 * spot.patch, 7);
    if (!isTunnel && across + up * up > reach * reach) {
      growLichen(gap, spot.patch);
      return false;
    }

    spot.vein = shape.patches.at(x / 3.5, z / 3.5);
    const at = profileIndex(cell);
    const profile = profiles[at];
    spot.isHall = profile.outward < 1 && floor < profile.ceiling && ceiling > profile.floor;
    spot.isInView = spot.isHall && shape.blocksView(x, z, 13);
    spot.isLevel = spot.isHall && floor === profile.floor && isLevel(at);
    spot.isEnclosed = ceiling === profile.ceiling && profile.outward < SOLID_DOME - 0.1 && !step && isEnclosed(at);
    spot.isFlank = spot.isHall && profile.ceiling < profile.dome - 3;
    spot.isConeTip = ceiling === profile.ceiling && profile.isConeTip;
    const isLanding = Math.abs(x - hall.landing[0]) < 6 && Math.abs(z - hall.landing[2]) < 6;
    spot.isPath = isLanding || (isTunnel && step.squared < 5);
    for (let layer = 0; layer < 4 && !spot.isHall; layer++) {
      const y = layer < 2 ? floor - layer : ceiling + layer - 2;
      if (isRock(gap.get(y))) gap.set(y, style.beds[y % style.beds.length]);
    }
    style.dress(gap, spot);
    return true;
  }
}

/** Hollows out the hall and its entrance. */
export function drawHall(
  hall: PlannedHall,
  terrain: Terrain,
  grid: SiteGrid,
  roof: ColumnRoof,
  blocks: ColumnBlocks,
): Dresser {
  const { west, north } = blocks;
  const style = STYLES[hall.kind];
  const shape = shapes.get(hall) ?? new HallShape(hall, style, terrain.seed);
  shapes.set(hall, shape);
  const steps = stepsOver(hall, blocks);
  stepsByCell.fill(undefined);
  for (const step of steps) stepsByCell[(step.z & 15) * 16 + (step.x & 15)] = step;

  for (let at = 0; at < SIDE * SIDE; at++)
    shape.profileAt(west + (at % SIDE) - 1, north + Math.floor(at / SIDE) - 1, profiles[at], WALL);
  for (let cell = 0; cell < LAYER_CELLS; cell++) {
    if (profiles[profileIndex(cell)].outward < WALL)
      hollow(shape, cell, roof.ceilings[cell], !stepsByCell[cell], blocks);
  }
  style.furnish?.(shape, blocks);
  const openings = new Openings(hall, terrain, grid, roof, blocks);
  openings.digTunnel(steps);
  if (hall.hasSkylight) openings.digSkylight(shape.patches);

  return new Dresser(shape, style);
}
