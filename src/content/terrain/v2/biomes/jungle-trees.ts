// A part: what grows in a jungle.
import type { Vec3 } from '../../../../core/coordinates';
import type { Random } from '../../../../core/random';
import { findState } from '../../../../engine/blocks/states';
import type { Brush } from '../../common/features/brush';
import { LEAVES, leavesOf, wood } from '../../common/palette';

const JUNGLE = wood('jungle');
const AZALEAS = [leavesOf('azalea'), leavesOf('flowering_azalea')];

/** The way out from a wall, and the vine that clings to that wall. */
const SIDES = (
  [
    [1, 0, 'west'],
    [-1, 0, 'east'],
    [0, 1, 'north'],
    [0, -1, 'south'],
  ] as const
).map(([x, z, wall]) => ({ x, z, vine: findState('vine', { [wall]: 'true' }) }));
for (const { vine } of SIDES) LEAVES.add(vine);

const [CANE, SHOOTS, TUFT] = ['none', 'small', 'large'].map((leaves) => findState('bamboo', { age: '1', leaves }));

function hangVine(brush: Brush, [x, top, z]: Vec3, length: number, vine: number): void {
  for (let y = top; y > top - length; y--) brush.leaf(x, y, z, vine);
}

/** A flat dome of leaves, from whose rim vines hang. */
function drawCrown(brush: Brush, random: Random, [x, y, z]: Vec3, radius: number, longestVine: number): void {
  brush.clump([x, y, z], radius, radius * 0.45, JUNGLE.leaves);
  // So far out, a clump's ragged rim always has a leaf.
  const rim = Math.floor(radius * 0.83);
  for (const side of SIDES) {
    const length = random.integer(-longestVine, longestVine);
    hangVine(brush, [x + side.x * (rim + 1), y, z + side.z * (rim + 1)], length, side.vine);
  }
}

/** Limbs that spread evenly from a trunk, each to a crown of its own. */
function drawBoughs(brush: Brush, random: Random, count: number, top: number, length: number, radius: number): void {
  let [outX, outZ] = random.direction();
  for (let bough = 0; bough < count; bough++) {
    const y = top - random.integer(1, length);
    const reach = length * random.between(0.75, 1);
    const end: Vec3 = [Math.round(outX * reach), y, Math.round(outZ * reach)];
    brush.limb([0, y - length + 1, 0], end, JUNGLE);
    drawCrown(brush, random, [end[0], y + 1, end[2]], radius * random.between(0.8, 1), 2 * length + 2);
    // By the golden angle.
    [outX, outZ] = [-0.7374 * outX - 0.6755 * outZ, 0.6755 * outX - 0.7374 * outZ];
  }
}

export function drawGiant(brush: Brush, random: Random): void {
  const height = random.integer(29, 40);
  brush.trunk(0, 0, height, JUNGLE);
  for (const { x, z, vine } of SIDES) {
    brush.trunk(x, z, height - random.integer(5, 9), JUNGLE);
    brush.trunk(x - z, x + z, random.integer(1, 4), JUNGLE);
    // A buttress is a fin that falls away from the trunk in a curve.
    const buttress = random.integer(6, 10);
    for (let out = 2, top = buttress; out <= 5; out++, top = (top >> 1) - Number(top < 2))
      for (let y = -5; y <= top - 1; y++) brush.solid(x * out, y, z * out, JUNGLE.bark.y);
    hangVine(brush, [x * 2, height - 10, z * 2], random.integer(0, height - 16), vine);
  }
  drawCrown(brush, random, [0, height + 1, 0], 6, 0);
  drawBoughs(brush, random, 6, height, 6, 5.2);
}

export function drawCanopyTree(brush: Brush, random: Random): void {
  const height = random.integer(10, 19);
  brush.trunk(0, 0, height, JUNGLE);
  const { x, z, vine } = SIDES[random.integer(0, 3)];
  hangVine(brush, [x, height - 3, z], height - 4, vine);
  drawCrown(brush, random, [0, height + 1, 0], 4, 6);
  drawBoughs(brush, random, 2, height, 3, 3.8);
}

export function drawThicket(brush: Brush, random: Random): void {
  const leaves = AZALEAS[random.integer(0, 7)] ?? JUNGLE.leaves;
  const height = random.integer(0, 2);
  brush.trunk(0, 0, height, JUNGLE);
  brush.clump([0, height, 0], random.between(2.2, 3.6), random.between(1.5, 2.4), leaves);
}

export function drawBamboo(brush: Brush, random: Random): void {
  for (let place = 0; place < 25; place += random.integer(3, 7)) {
    const [x, z] = [(place % 5) - 2, Math.floor(place / 5) - 2];
    const top = random.integer(7, 14);
    for (let y = -4; y <= top; y++) brush.plant(x, y, z, y > top - 2 ? TUFT : y > top - 4 ? SHOOTS : CANE);
  }
}
