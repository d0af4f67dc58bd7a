// A build as the ground sees it: what is at the bottom of each of its block columns.
import { type Bounds, cellIndex, sizeOfBounds } from '../../../core/coordinates';
import { memoize } from '../../../core/memoize';
import { ROCKS, SOILS } from '../../../content/terrain/grounds/natural-blocks';
import { BAKED_STATES } from '../../../engine/blocks/baked-states';
import { Fluid } from '../../../engine/blocks/definition';
import { FLUID } from '../../../engine/blocks/state-tables';
import { AIR, STATES } from '../../../engine/blocks/states';
import type { Grid, GroundPlan } from '../../../engine/world/ground';
import { type BuildColumns, voidState } from '../clipboard/build-columns';

/** A larger build is sampled more coarsely. */
const MAX_SAMPLES = 1 << 20;
/** Room for the ground to come round from an uneven edge to one level. */
export const MARGIN_BLOCKS = 48;
/** Pipes and ores lie in the ground. More than this many blocks of them are a building. */
const MAX_BURIED_BLOCKS = 3;

type Matter = 'empty' | 'water' | 'rock' | 'plant' | 'built' | GroundPlan['cover'];

/** Each height but `bottom` is the y just above something. */
export interface Foot {
  /** Its place in the grid. */
  at: number;
  /** The y of its lowest block. */
  bottom: number;
  /** Of the solid blocks that stand on one another from the bottom. */
  solidTop: number;
  /** Of its own rock and soil, or `bottom` if it has none. */
  groundTop: number;
  cover: GroundPlan['cover'] | null;
  /** Of the water that lies on those, or from the bottom. */
  waterTop: number | null;
  /** Of its highest block. */
  top: number;
}

export interface Footprint {
  grid: Grid;
  /** By their places in the grid. Where the build has no block there is none. */
  feet: Map<number, Foot>;
}

function matterOf(state: number): Matter {
  if (state === AIR || state === voidState()) return 'empty';
  const name = STATES[state].block.name.replace('minecraft:', '');
  if (BAKED_STATES[state].collision.length === 0) return FLUID[state] === Fluid.water ? 'water' : 'plant';
  return SOILS.get(name) ?? (ROCKS.has(name) || name.endsWith('_ore') ? 'rock' : 'built');
}

/** `matters` runs up from y = 0. */
function readFoot(at: number, matters: Matter[]): Foot | null {
  const bottom = matters.findIndex((matter) => matter !== 'empty');
  if (bottom < 0) return null;
  const top = matters.findLastIndex((matter) => matter !== 'empty') + 1;
  const foot: Foot = { at, bottom, solidTop: bottom, groundTop: bottom, cover: null, waterTop: null, top };
  while (foot.solidTop < top && !['empty', 'plant', 'water'].includes(matters[foot.solidTop])) foot.solidTop++;
  for (let y = bottom, built = 0; y < top && built <= MAX_BURIED_BLOCKS; y++) {
    const matter = matters[y];
    if (matter === 'empty' || matter === 'plant') continue;
    if (matter === 'built') built++;
    else if (matter === 'water') {
      if (y === (foot.waterTop ?? Math.max(foot.groundTop, foot.solidTop))) foot.waterTop = y + 1;
      continue;
    }
    // Soil may lie over a cave. Rock with a gap under it is more likely a roof.
    else if (y === foot.groundTop || (matter !== 'rock' && (built === 0 || y < foot.solidTop)))
      Object.assign(foot, { groundTop: y + 1, waterTop: null, cover: matter === 'rock' ? foot.cover : matter });
  }
  return foot;
}

/** `parts` are boxes round all the blocks, each within one column. */
export function readFootprint(columns: BuildColumns, whole: Bounds, parts: Bounds[]): Footprint {
  const [width, , depth] = sizeOfBounds(whole).map((side) => side + MARGIN_BLOCKS * 2);
  const step = Math.ceil(Math.sqrt((width * depth) / MAX_SAMPLES));
  const [west, north] = [whole.low[0] - MARGIN_BLOCKS, whole.low[2] - MARGIN_BLOCKS];
  const grid = { west, north, width: Math.ceil(width / step) + 1, depth: Math.ceil(depth / step) + 1, step };
  const feet = new Map<number, Foot>();
  const matterOfState = memoize(matterOf);
  const matters: Matter[] = [];
  for (const { low, high } of parts) {
    const sections = Array.from({ length: (high[1] >> 4) + 1 }, (_, y) => columns.section(low[0] >> 4, y, low[2] >> 4));
    const kinds = sections.map((section) => section?.palette.map(matterOfState) ?? []);
    matters.length = high[1] + 1;
    matters.fill('empty');
    for (let z = low[2]; z <= high[2]; z++) {
      for (let x = low[0]; x <= high[0]; x++) {
        const at = Math.round((z - north) / step) * grid.width + Math.round((x - west) / step);
        if (feet.has(at)) continue;
        for (let y = low[1]; y <= high[1]; y++)
          matters[y] = kinds[y >> 4][sections[y >> 4]?.indices?.[cellIndex(x, y, z)] ?? 0] ?? 'empty';
        const foot = readFoot(at, matters);
        if (foot) feet.set(at, foot);
      }
    }
  }
  return { grid, feet };
}
