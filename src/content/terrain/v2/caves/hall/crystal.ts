import type { Vec3 } from '../../../../../core/coordinates';
import { pick, Random } from '../../../../../core/random';
import { AIR, findState } from '../../../../../engine/blocks/states';
import type { ColumnBlocks } from '../../../common/column-blocks';
import { BLOCK } from '../../../common/palette';
import { CAVE_BLOCK } from './palette';
import type { HallShape } from './shape';
import { bedsOf, type HallStyle } from './style';

const BUDS = ['medium_amethyst_bud', 'large_amethyst_bud', 'amethyst_cluster', 'amethyst_cluster'];
const [RISING_BUDS, HANGING_BUDS] = ['up', 'down'].map((facing) => BUDS.map((name) => findState(name, { facing })));

const BEDS = bedsOf(
  [CAVE_BLOCK.smooth_basalt, 1],
  [BLOCK.calcite, 4],
  [CAVE_BLOCK.amethyst_block, 4],
  [BLOCK.calcite, 2],
);
const ROCKS = new Set(BEDS);

/** A crystal is a clear sheath round a core, with a lamp every few blocks along its axis. */
interface Mineral {
  lamp: number;
  core: number;
  /** From its root to its tip. */
  sheath: readonly number[];
}

const { budding_amethyst: GLOWING, purple_stained_glass: PURPLE } = CAVE_BLOCK;
const VIOLET: Mineral = {
  lamp: CAVE_BLOCK.pearlescent_froglight,
  core: GLOWING,
  sheath: [CAVE_BLOCK.amethyst_block, PURPLE, PURPLE, PURPLE, CAVE_BLOCK.magenta_stained_glass],
};
const BLUE: Mineral = { lamp: CAVE_BLOCK.sea_lantern, core: BLOCK.ice, sheath: [BLOCK.ice] };
const LAMP_SPACING = 3.5;

interface Crystal extends Mineral {
  root: Vec3;
  /** A unit vector. */
  axis: Vec3;
  length: number;
  radius: number;
}

const crystalsOf = new WeakMap<HallShape, Crystal[]>();

/** Each cluster has one great crystal, with lesser ones splayed round it. The greatest stands on the island, and small ones light the walls. */
function planCrystals(shape: HallShape): Crystal[] {
  const { hall } = shape;
  const random = new Random(hall.seed + 1);
  const crystals: Crystal[] = [];
  const minerals = random.next() < 0.5 ? [VIOLET, VIOLET, BLUE] : [BLUE, VIOLET];
  for (let cluster = 0; cluster < hall.radius * 1.3; cluster++) {
    const isGreatest = cluster === 0;
    const isSmall = cluster > hall.radius * 0.4;
    const [x, z] = shape.placeAt(random, isGreatest ? 0 : random.between(isSmall ? 0.5 : 0.35, 0.92));
    const { floor, ceiling } = shape.profileAt(x, z);
    if (ceiling - floor < 9 || shape.blocksView(x, z, isSmall ? 5 : 11)) continue;
    const isHanging = !isGreatest && random.next() < 0.45;
    const mineral = isGreatest ? minerals[0] : pick(minerals, random.next());
    const size = isSmall ? random.between(4, 6) : (ceiling - floor) * (isGreatest ? 0.72 : random.between(0.35, 0.6));
    for (let member = 0; member < (isGreatest ? 5 : isSmall ? 1 : 3); member++) {
      const [east, south] = random.direction();
      const lean = member === 0 ? random.between(0.05, isGreatest ? 0.15 : 0.4) : random.between(0.45, 0.7);
      const upright = Math.sqrt(1 - lean * lean);
      const length = size * (member === 0 ? 1 : random.between(0.45, 0.7));
      crystals.push({
        lamp: mineral.lamp,
        core: mineral.core,
        sheath: mineral.sheath,
        root: [x + east * lean * 3, isHanging ? ceiling + 1 : floor - 1, z + south * lean * 3],
        axis: [east * lean, isHanging ? -upright : upright, south * lean],
        length: length + 1,
        radius: 1 + length * 0.065,
      });
    }
  }
  return crystals;
}

function drawCrystal({ root, axis, length, radius, lamp, core, sheath }: Crystal, blocks: ColumnBlocks): void {
  const ends = (side: number, low: number, high: number): number[] => {
    const tip = root[side] + axis[side] * length;
    return [
      Math.max(Math.ceil(Math.min(root[side], tip) - radius), low),
      Math.min(Math.max(root[side], tip) + radius, high),
    ];
  };
  const [west, east] = ends(0, blocks.west, blocks.west + 15);
  const [bottom, top] = ends(1, 1, blocks.top);
  const [north, south] = ends(2, blocks.north, blocks.north + 15);
  for (let z = north; z <= south; z++) {
    for (let x = west; x <= east; x++) {
      for (let y = bottom; y <= top; y++) {
        const dx = x - root[0];
        const dy = y - root[1];
        const dz = z - root[2];
        const along = dx * axis[0] + dy * axis[1] + dz * axis[2];
        if (along < 0 || along > length) continue;
        // A straight shaft, with a point on its last third.
        const width = radius * Math.min(1, 0.15 + (2.6 * (length - along)) / length);
        const squared = dx * dx + dy * dy + dz * dz - along * along;
        if (squared > width * width) continue;
        const here = blocks.get(x, y, z);
        if (here !== AIR && here !== BLOCK.water) continue;
        const isLamp = squared < 0.5 && width > 1 && along % LAMP_SPACING < 1.3;
        const isCore = squared < 0.5 || squared < (width - 1) * (width - 1);
        blocks.set(x, y, z, isLamp ? lamp : isCore ? core : pick(sheath, along / (length + 1)));
      }
    }
  }
}

export const CRYSTAL: HallStyle = {
  pillars: 5,
  cones: 0,
  shore: [0.5, 0.64],
  pools: 0,
  beds: BEDS,
  poolBed: (roll) => (roll < 0.004 ? CAVE_BLOCK.sea_lantern : CAVE_BLOCK.smooth_basalt),
  furnish(shape, blocks) {
    const crystals = crystalsOf.get(shape) ?? planCrystals(shape);
    crystalsOf.set(shape, crystals);
    for (const crystal of crystals) drawCrystal(crystal, blocks);
  },
  dress(gap, { vein, isPath, isHall, isLevel, isEnclosed }) {
    if (gap.room < 3) return;
    for (let step = 1; step >= -1; step -= 2) {
      const root = step > 0 ? gap.floor : gap.ceiling;
      if (!ROCKS.has(gap.get(root)) || (isPath && step > 0)) continue;
      const roll = gap.roll(2 + step);
      // Seams wind along the ceiling where the noise crosses zero.
      const isSeam = step < 0 && Math.abs(vein) < 0.035;
      const isLamp = roll < (isHall ? 0.012 : 0.008) && (!isHall || (step > 0 ? isLevel : isEnclosed));
      if (isSeam) gap.set(root, roll < 0.2 ? CAVE_BLOCK.crying_obsidian : GLOWING);
      if (isLamp) gap.set(root, roll < 0.008 ? CAVE_BLOCK.pearlescent_froglight : CAVE_BLOCK.crying_obsidian);
      if (!isLamp && roll > (isSeam ? 0.4 : 0.01 + 0.25 * Math.max(vein - 0.2, 0))) continue;
      gap.set(root + step, pick(step > 0 ? RISING_BUDS : HANGING_BUDS, gap.roll(5 + step)));
    }
  },
};
