// The trees that generator 2 adds to those in `common/features`.
import { broadleaf } from '../../common/features/broadleaves';
import type { Shape } from '../../common/features/brush';
import { conifer } from '../../common/features/conifers';
import { DARK_OAK, GOLD_LEAVES, OAK, SPRUCE, type Wood } from '../../common/palette';

/** Conifers hold on to all but cliffs. */
const MOUNTAINSIDE = 1.7;

export const FIR: Shape = { ...conifer(11, 18, 3.9, 0.14), maxSlope: MOUNTAINSIDE };
export const STUNTED_FIR: Shape = { ...conifer(5, 9, 2.4, 0.15), maxSlope: MOUNTAINSIDE };
export const LARCH: Shape = { ...conifer(10, 15, 3.7, 0.22, 1, GOLD_LEAVES), maxSlope: MOUNTAINSIDE };

/** A bare trunk under flat plates of needles. */
export const PINE = broadleaf({
  wood: SPRUCE,
  trunkHeight: [13, 19],
  limbCount: [3, 5],
  limbLength: [2, 3.4],
  limbDrop: [2, 6],
  clumpRadius: [2.1, 2.9],
  clumpShape: 0.42,
});

/** The flat-topped tree of dry country. */
export const THORN_TREE = broadleaf({
  wood: DARK_OAK,
  trunkHeight: [5, 7],
  limbCount: [3, 4],
  limbLength: [2.8, 4.4],
  limbDrop: [0, 1],
  clumpRadius: [2.8, 3.6],
  clumpShape: 0.26,
});

/** A tall, narrow column of leaves. */
export function poplar(wood: Wood): Shape {
  return {
    reach: 2,
    maxSlope: 1,
    crown: { leaves: wood.leaves, radius: 2.2, top: 17 },
    draw(brush, random) {
      const middle = random.integer(7, 10);
      brush.trunk(0, 0, middle, wood);
      brush.clump([0, middle, 0], random.between(2.1, 2.7), middle - 0.5, wood.leaves);
    },
  };
}

export const POPLAR = poplar(OAK);

/** Two low clumps of leaves on the ground. */
export function shrub(wood: Wood, radius: number, height: number): Shape {
  return {
    reach: Math.floor(radius * 1.2) + 2,
    maxSlope: 1.1,
    crown: { leaves: wood.leaves, radius, top: height },
    draw(brush, random) {
      brush.trunk(0, 0, -1, wood);
      brush.clump([0, 0, 0], radius * random.between(0.8, 1.2), height * random.between(0.8, 1.2), wood.leaves);
      brush.clump([random.integer(-2, 2), 0, random.integer(-2, 2)], radius * 0.7, height * 0.7, wood.leaves);
    },
  };
}

export const HEDGE = shrub(OAK, 3.2, 2.6);
export const SCRUB = shrub(OAK, 1.6, 1.2);
export const KRUMMHOLZ = shrub(SPRUCE, 2.3, 1.3);

export const DEAD_TREE: Shape = {
  reach: 3,
  maxSlope: 1,
  fromAfar: null,
  draw(brush, random) {
    const height = random.integer(4, 9);
    brush.trunk(0, 0, height, OAK);
    for (let y = height - 1; y > 2; y -= 2) {
      const [x, z] = random.direction().map((along) => Math.round(along * 2.6));
      brush.limb([0, y, 0], [x, y + 2, z], OAK);
    }
  },
};

/** How far over the trunk's top a frond lies, block by block outward. */
const FROND_ARCH = [1, 1, 1, 1, 0, -1];

export const PALM: Shape = {
  reach: 8,
  maxSlope: 0.8,
  crown: { leaves: OAK.leaves, radius: 3, top: 10 },
  fromAfar(brush, random) {
    const height = random.integer(8, 13);
    brush.trunk(0, 0, height, OAK);
    brush.clump([0, height, 0], 3.6, 1.4, OAK.leaves);
  },
  draw(brush, random) {
    const height = random.integer(8, 13);
    const lean = height * random.between(-0.25, 0.25);
    const leansAlongX = random.next() < 0.5;
    let [x, z] = [0, 0];
    brush.trunk(0, 0, 0, OAK);
    for (let y = 1; y <= height; y++) {
      // It leaves the ground at a slant, and rights itself toward the top. Where it steps aside, two logs overlap.
      brush.solid(x, y, z, OAK.bark.y);
      const out = Math.round(lean * (y / height) * (2 - y / height));
      [x, z] = leansAlongX ? [out, 0] : [0, out];
      brush.solid(x, y, z, OAK.bark.y);
    }
    for (let frond = 0; frond < 9; frond++) {
      const [alongX, alongZ] = [(frond % 3) - 1, Math.floor(frond / 3) - 1];
      const isDiagonal = alongX * alongZ !== 0;
      const length = isDiagonal ? 3 : random.integer(4, 5);
      for (let out = 0; out <= (frond === 4 ? 0 : length); out++) {
        // The diagonal ones spring lower, so the crown has two tiers.
        const y = height + FROND_ARCH[isDiagonal ? out + 2 : out] - Number(isDiagonal);
        brush.leaf(x + alongX * out, y, z + alongZ * out, OAK.leaves);
        if (out > 0) brush.leaf(x + alongX * (out - 1), y, z + alongZ * (isDiagonal ? out : out - 1), OAK.leaves);
      }
    }
  },
};
