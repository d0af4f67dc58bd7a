import type { Vec3 } from '../../../../core/coordinates';
import type { Random } from '../../../../core/random';
import { BIRCH, CHERRY, DARK_OAK, OAK, type Wood } from '../palette';
import type { Brush, Shape } from './brush';

type Range = [min: number, max: number];

/** A tree whose crown is a clump of leaves on its trunk and one at the end of each limb. Lengths are in blocks. */
export interface Habit {
  wood: Wood;
  trunkHeight: Range;
  /** A trunk of 2×2 logs with buttress roots. */
  stout?: boolean;
  limbCount: Range;
  limbLength: Range;
  /** How far below the trunk's top a limb's end may lie. */
  limbDrop: Range;
  clumpRadius: Range;
  /** A clump's height over its radius. */
  clumpShape: number;
  /** The longest strand of leaves that hangs from a clump's rim. */
  weep?: number;
}

/** The cosine and sine of the golden angle: limbs that each turn by it spread evenly, however many there are. */
const TURN_COSINE = -0.7374;
const TURN_SINE = 0.6755;

function drawStrands(brush: Brush, [centreX, y, centreZ]: Vec3, radius: number, length: number, leaves: number): void {
  const reach = Math.floor(radius);
  for (let z = -reach; z <= reach; z++) {
    for (let x = -reach; x <= reach; x++) {
      const outward = (x * x + z * z) / (radius * radius);
      const roll = brush.rollAt(centreX + x, -y, centreZ + z);
      if (outward < 0.35 || outward > 0.7 || roll > 0.4) continue;
      for (let down = 1; down <= 1 + (roll / 0.4) * length; down++)
        brush.leaf(centreX + x, y - down, centreZ + z, leaves);
    }
  }
}

function drawStoutTrunk(brush: Brush, random: Random, height: number, wood: Wood): void {
  for (let corner = 0; corner < 4; corner++) {
    const [x, z] = [corner & 1, corner >> 1];
    brush.trunk(x, z, height - (corner === 0 ? 0 : random.integer(1, 2)), wood);
    if (random.next() < 0.5) brush.trunk(x * 3 - 1, z, random.integer(0, 1), wood);
    else brush.trunk(x, z * 3 - 1, random.integer(-1, 1), wood);
  }
}

export function broadleaf(habit: Habit): Shape {
  const { wood, clumpShape, weep } = habit;
  return {
    reach: Math.round(habit.limbLength[1]) + Math.floor(habit.clumpRadius[1] + 0.5) + Number(habit.stout ?? false),
    maxSlope: habit.stout ? 0.7 : 1,
    crown: {
      leaves: wood.leaves,
      radius: habit.limbLength[0] + habit.clumpRadius[0] - 0.5,
      top: habit.trunkHeight[1] + 2,
    },
    draw(brush, random) {
      const height = random.integer(...habit.trunkHeight);
      if (habit.stout) drawStoutTrunk(brush, random, height, wood);
      else brush.trunk(0, 0, height, wood);
      const topRadius = random.between(...habit.clumpRadius) + 0.5;
      brush.clump([0, height + 1, 0], topRadius, topRadius * clumpShape, wood.leaves);

      let [outX, outZ] = random.direction();
      for (let limbs = random.integer(...habit.limbCount); limbs > 0; limbs--) {
        const length = random.between(...habit.limbLength);
        const endY = height - random.integer(...habit.limbDrop);
        const [baseX, baseZ] = habit.stout ? [Number(outX > 0), Number(outZ > 0)] : [0, 0];
        const end: Vec3 = [baseX + Math.round(outX * length), endY, baseZ + Math.round(outZ * length)];
        brush.limb([baseX, Math.max(2, endY - Math.round(length * 0.6)), baseZ], end, wood);
        const radius = random.between(...habit.clumpRadius);
        const centre: Vec3 = [end[0], endY + 1, end[2]];
        brush.clump(centre, radius, radius * clumpShape, wood.leaves);
        if (weep) drawStrands(brush, centre, radius, weep, wood.leaves);
        [outX, outZ] = [outX * TURN_COSINE - outZ * TURN_SINE, outX * TURN_SINE + outZ * TURN_COSINE];
      }
    },
  };
}

export const SCRUB_OAK = broadleaf({
  wood: OAK,
  trunkHeight: [3, 4],
  limbCount: [1, 2],
  limbLength: [1.4, 2.2],
  limbDrop: [0, 1],
  clumpRadius: [2, 2.5],
  clumpShape: 0.55,
});

export const OAK_TREE = broadleaf({
  wood: OAK,
  trunkHeight: [5, 7],
  limbCount: [2, 3],
  limbLength: [1.5, 2.4],
  limbDrop: [1, 2],
  clumpRadius: [2.3, 2.9],
  clumpShape: 0.78,
});

export const TALL_OAK = broadleaf({
  wood: OAK,
  trunkHeight: [9, 13],
  limbCount: [4, 5],
  limbLength: [2.4, 3.8],
  limbDrop: [1, 4],
  clumpRadius: [2.5, 3.3],
  clumpShape: 0.72,
});

/** Its small crown is so high that the eye and the sun pass under it. */
export const HIGH_OAK = broadleaf({
  wood: OAK,
  trunkHeight: [14, 20],
  limbCount: [4, 5],
  limbLength: [2.4, 4],
  limbDrop: [1, 5],
  clumpRadius: [2.2, 3],
  clumpShape: 0.55,
});

export const HIGH_BIRCH = broadleaf({
  wood: BIRCH,
  trunkHeight: [13, 18],
  limbCount: [3, 4],
  limbLength: [1.2, 2.2],
  limbDrop: [2, 5],
  clumpRadius: [1.8, 2.4],
  clumpShape: 0.85,
});

export const GREAT_OAK = broadleaf({
  wood: OAK,
  trunkHeight: [11, 14],
  stout: true,
  limbCount: [8, 10],
  limbLength: [3.6, 6.4],
  limbDrop: [1, 6],
  clumpRadius: [3.1, 4.2],
  clumpShape: 0.68,
});

export const DARK_OAK_TREE = broadleaf({
  wood: DARK_OAK,
  trunkHeight: [8, 11],
  stout: true,
  limbCount: [4, 5],
  limbLength: [2.6, 4],
  limbDrop: [1, 2],
  clumpRadius: [3, 3.8],
  clumpShape: 0.52,
});

export const BIRCH_TREE = broadleaf({
  wood: BIRCH,
  trunkHeight: [8, 14],
  limbCount: [3, 4],
  limbLength: [1, 1.9],
  limbDrop: [2, 4],
  clumpRadius: [1.8, 2.4],
  clumpShape: 1,
});

export const CHERRY_TREE = broadleaf({
  wood: CHERRY,
  trunkHeight: [6, 8],
  limbCount: [3, 5],
  limbLength: [3, 4.4],
  limbDrop: [1, 2],
  clumpRadius: [2.7, 3.4],
  clumpShape: 0.6,
  weep: 1.8,
});

export const WILLOW = broadleaf({
  wood: OAK,
  trunkHeight: [7, 9],
  limbCount: [4, 5],
  limbLength: [2.5, 3.8],
  limbDrop: [1, 2],
  clumpRadius: [2.8, 3.4],
  clumpShape: 0.58,
  weep: 4,
});
