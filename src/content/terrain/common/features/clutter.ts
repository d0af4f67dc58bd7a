import { pick } from '../../../../core/random';
import { BIRCH, BLOCK, OAK, SPRUCE, type Wood } from '../palette';
import type { Shape } from './brush';

/** A half-buried lump. Its upper blocks come from `cap`. */
export function boulder(body: readonly number[], cap: readonly number[]): Shape {
  return {
    reach: 2,
    maxSlope: 0.6,
    draw(brush, random) {
      const [radiusX, radiusY, radiusZ] = [
        random.between(1.5, 2.7),
        random.between(1.4, 2.6),
        random.between(1.5, 2.7),
      ];
      const [centreX, centreZ] = [random.between(-0.4, 0.4), random.between(-0.4, 0.4)];
      for (let z = -2; z <= 2; z++) {
        for (let x = -2; x <= 2; x++) {
          const [u, v] = [(x - centreX) / radiusX, (z - centreZ) / radiusZ];
          if (u * u + v * v > 1) continue;
          const top = Math.floor(radiusY * Math.sqrt(1 - u * u - v * v) - 0.2);
          for (let y = -3; y <= top; y++) brush.solid(x, y, z, pick(y === top ? cap : body, brush.rollAt(x, y, z)));
        }
      }
    },
  };
}

/** A stump, and beside it the trunk that broke from it. */
function fallenTree(wood: Wood): Shape {
  return {
    reach: 4,
    maxSlope: 0.14,
    draw(brush, random) {
      const alongX = random.next() < 0.5;
      const sign = random.next() < 0.5 ? 1 : -1;
      brush.trunk(alongX ? -4 * sign : 0, alongX ? 0 : -4 * sign, 0, wood);
      for (let along = random.integer(1, 3); along >= -2; along--) {
        const [x, z] = alongX ? [along * sign, 0] : [0, along * sign];
        brush.solid(x, 0, z, alongX ? wood.log.x : wood.log.z);
      }
      if (wood !== SPRUCE) brush.leaf(0, 1, 0, random.next() < 0.5 ? BLOCK.red_mushroom : BLOCK.brown_mushroom);
    },
  };
}

const GREY_ROCKS = [BLOCK.stone, BLOCK.stone, BLOCK.andesite, BLOCK.cobblestone];

export const BOULDER = boulder(GREY_ROCKS, GREY_ROCKS);
export const MOSSY_BOULDER = boulder(
  [BLOCK.mossy_cobblestone, BLOCK.cobblestone, BLOCK.andesite],
  [BLOCK.mossy_cobblestone, BLOCK.mossy_cobblestone, BLOCK.moss_block],
);
export const SANDSTONE_OUTCROP = boulder([BLOCK.sandstone], [BLOCK.sandstone]);

export const FALLEN_OAK = fallenTree(OAK);
export const FALLEN_BIRCH = fallenTree(BIRCH);
export const FALLEN_SPRUCE = fallenTree(SPRUCE);

export const OAK_BUSH: Shape = {
  reach: 2,
  maxSlope: 0.5,
  draw(brush, random) {
    brush.trunk(0, 0, 0, OAK);
    brush.clump([0, 0, 0], random.between(1.8, 2.6), random.between(1.5, 2.1), OAK.leaves);
  },
};

export const CACTUS: Shape = {
  reach: 0,
  maxSlope: 0.3,
  draw(brush, random) {
    for (let y = random.integer(1, 3); y >= 0; y--) brush.solid(0, y, 0, BLOCK.cactus);
  },
};
