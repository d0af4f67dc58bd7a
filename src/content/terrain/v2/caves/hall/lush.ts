import { Random } from '../../../../../core/random';
import { FALLING_LEVEL } from '../../../../../engine/blocks/state-tables';
import { AIR, findState } from '../../../../../engine/blocks/states';
import type { ColumnBlocks } from '../../../common/column-blocks';
import { BLOCK, OAK } from '../../../common/palette';
import type { Gap } from '../gap';
import { CAVE_BLOCK, LICHEN_ON_CEILING, SEA_PICKLES } from './palette';
import type { HallShape } from './shape';
import { bedsOf, type HallStyle, type Spot } from './style';

const FACINGS = ['north', 'east', 'south', 'west'];
/** By whether it is the tip, and then by whether it bears berries. */
const VINES = ['cave_vines_plant', 'cave_vines'].map((name) =>
  ['false', 'true'].map((berries) => findState(name, { berries })),
);
const DRIPLEAVES = FACINGS.map((facing) => ({
  wetStem: findState('big_dripleaf_stem', { facing, waterlogged: 'true' }),
  stem: findState('big_dripleaf_stem', { facing }),
  leaf: findState('big_dripleaf', { facing }),
  smallFoot: findState('small_dripleaf', { facing, half: 'lower', waterlogged: 'true' }),
  smallHead: findState('small_dripleaf', { facing, half: 'upper' }),
}));
const LEAVES = ['azalea_leaves', 'flowering_azalea_leaves'].map((name) => findState(name, { persistent: 'true' }));
const FALLING_WATER = findState('water', { level: String(FALLING_LEVEL) });
const TALL_GRASS_HEAD = findState('tall_grass', { half: 'upper' });

const BEDS = bedsOf(
  [BLOCK.stone, 2],
  [BLOCK.clay, 2],
  [BLOCK.mossy_cobblestone, 2],
  [BLOCK.moss_block, 8],
  [BLOCK.mossy_cobblestone, 2],
);
const SOILS = new Set(BEDS);

function growInWater(gap: Gap): void {
  const { floor } = gap;
  let bed = floor - 1;
  while (gap.get(bed) === BLOCK.water) bed--;
  const roll = gap.roll(1);
  const dripleaf = DRIPLEAVES[Math.floor(gap.roll(2) * 4)];
  if (roll < 0.02) {
    gap.set(bed + 1, SEA_PICKLES);
  } else if (floor - bed > 2 || gap.room < 5) {
    if (roll < 0.035) gap.set(floor + 1, BLOCK.lily_pad);
    else if (roll < 0.12) gap.set(bed + 1, BLOCK.seagrass);
  } else if (roll < 0.09) {
    const top = floor + 1 + Math.floor(gap.roll(3) * 3);
    for (let y = bed + 1; y < top; y++) gap.set(y, y > floor ? dripleaf.stem : dripleaf.wetStem);
    gap.set(top, dripleaf.leaf);
  } else if (roll < 0.14 && floor - bed === 1) {
    gap.set(floor, dripleaf.smallFoot);
    gap.set(floor + 1, dripleaf.smallHead);
  }
}

/** A spring in the dome. A stream that lands in water spreads no further. */
function pour(gap: Gap): void {
  for (let y = gap.floor + 1; y <= gap.ceiling; y++) gap.set(y, FALLING_WATER);
  gap.set(gap.ceiling + 1, BLOCK.water);
}

function growOnFloor(gap: Gap, { patch, isPath, isLevel }: Spot): void {
  const { floor } = gap;
  if (patch < -0.75) return;
  gap.set(floor, BLOCK.moss_block);
  const roll = gap.roll(1);
  if (isPath) return;
  if (roll < 0.025 && isLevel) {
    // A glow in the moss itself, for ground that the vines are too high to light.
    gap.set(floor, CAVE_BLOCK.ochre_froglight);
    gap.set(floor + 1, CAVE_BLOCK.moss_carpet);
  } else if (roll < 0.05) gap.set(floor + 1, roll < 0.035 ? CAVE_BLOCK.flowering_azalea : CAVE_BLOCK.azalea);
  else if (roll < 0.2) gap.set(floor + 1, patch > 0.15 ? BLOCK.fern : BLOCK.short_grass);
  else if (roll < 0.23 && gap.room > 3) {
    gap.set(floor + 1, BLOCK.tall_grass);
    gap.set(floor + 2, TALL_GRASS_HEAD);
  } else if (roll < 0.26 && patch > 0.3) gap.set(floor + 1, patch > 0.55 ? BLOCK.blue_orchid : BLOCK.allium);
  else if (roll > 0.88) gap.set(floor + 1, CAVE_BLOCK.moss_carpet);
}

function hangFromCeiling(gap: Gap, { patch, isHall, isInView }: Spot): void {
  const { ceiling } = gap;
  if (patch > 0) gap.set(ceiling, BLOCK.moss_block);
  const roll = gap.roll(4);
  // Vines hang in curtains, which leaves dark air between for them to glow against.
  if (roll < (patch > 0.4 ? 0.09 : isHall ? 0.006 : 0.025)) {
    const reach = gap.roll(5) * (isInView ? 0.55 : 1);
    const length = Math.min(Math.ceil((gap.room - 3) * (0.15 + 0.85 * reach * reach)), 26);
    for (let step = 1; step <= length && gap.get(ceiling - step) === AIR; step++) {
      const isTip = step === length || gap.get(ceiling - step - 1) !== AIR;
      gap.set(ceiling - step, VINES[Number(isTip)][Number(isTip || gap.roll(8 + step) < 0.22)]);
    }
  } else if (roll > 0.985) gap.set(ceiling - 1, CAVE_BLOCK.spore_blossom);
  else if (roll > 0.88 && patch < -0.35) {
    gap.set(ceiling, CAVE_BLOCK.rooted_dirt);
    gap.set(ceiling - 1, CAVE_BLOCK.hanging_roots);
  } else if (roll > 0.96) gap.set(ceiling - 1, LICHEN_ON_CEILING);
}

/** A spreading azalea on the island, with lamps in its crown. */
function plantTree(shape: HallShape, blocks: ColumnBlocks): void {
  const { hall } = shape;
  if (Math.max(Math.abs(blocks.west + 8 - hall.x), Math.abs(blocks.north + 8 - hall.z)) > 20) return;
  const random = new Random(hall.seed + 1);
  const put = (x: number, y: number, z: number, state: number): void => {
    const [blockX, blockY, blockZ] = [Math.round(x), Math.round(y), Math.round(z)];
    const here = blocks.contains(blockX, blockZ) && blocks.get(blockX, blockY, blockZ);
    if (here === AIR || LEAVES.includes(here as number)) blocks.set(blockX, blockY, blockZ, state);
  };
  const fork = hall.level + 3 + hall.height / 6;
  for (let y = hall.level + 1; y <= fork; y++)
    for (let corner = 0; corner < 4; corner++) put(hall.x + (corner & 1), y, hall.z + (corner >> 1), OAK.bark.y);
  let [east, south] = random.direction();
  for (let limb = 0; limb < 6; limb++) {
    // About a fifth of a turn.
    [east, south] = [0.31 * east - 0.95 * south, 0.95 * east + 0.31 * south];
    const [spread, rise] = limb === 5 ? [1, 7] : [random.between(4.5, 6.5), random.between(2, 5)];
    const [x, y, z] = [hall.x + 0.5 + east * spread, fork + rise, hall.z + 0.5 + south * spread];
    for (let dz = -4; dz <= 4; dz++) {
      for (let dx = -4; dx <= 4; dx++) {
        for (let dy = 0; dy <= 2; dy++) {
          const roll = random.next();
          if (dx * dx + dz * dz + 6 * (dy - 0.6) * (dy - 0.6) < 11 + 6 * roll)
            put(x + dx, y + dy, z + dz, LEAVES[Number(random.next() < 0.6)]);
        }
      }
    }
    for (let along = 0; along < 0.9; along += 0.08)
      put(x - east * spread * (1 - along), fork + rise * along * along, z - south * spread * (1 - along), OAK.bark.y);
    put(x, y, z, CAVE_BLOCK.shroomlight);
    put(x + east * 1.5, y + 1, z + south * 1.5, CAVE_BLOCK.shroomlight);
  }
}

export const LUSH: HallStyle = {
  pillars: 6,
  cones: 0,
  shore: [0.45, 0.62],
  pools: 0.45,
  beds: BEDS,
  poolBed: () => BLOCK.clay,
  furnish: plantTree,
  dress(gap, spot) {
    if (gap.room < 2) return;
    const [below, above] = [gap.get(gap.floor), gap.get(gap.ceiling)];
    if (below === BLOCK.water && spot.isEnclosed && !spot.isInView && SOILS.has(above) && gap.roll(6) < 0.002)
      return pour(gap);
    if (below === BLOCK.water) growInWater(gap);
    else if (SOILS.has(below)) growOnFloor(gap, spot);
    if ((SOILS.has(above) || LEAVES.includes(above)) && gap.room > 3) {
      hangFromCeiling(gap, spot);
      if (LEAVES.includes(above)) gap.set(gap.ceiling, above);
    }
  },
};
