import type { Random } from '../../../../../core/random';
import { mix, slab } from '../drawing/blocks';
import type { Frame } from '../drawing/frame';
import { rotated } from '../drawing/geometry';
import { overgrow } from '../drawing/overgrowth';
import { brazier, disc } from '../drawing/shapes';

const SARSEN = mix({ stone: 5, andesite: 4, tuff: 2, cobblestone: 1 });

/** Two blocks wide along x, and worn at one shoulder. */
function menhir(frame: Frame, height: number): void {
  for (const x of [0, 1]) frame.found(x, 0, height - 1 - x * Number(frame.roll(0, 0, 0) < 0.6), SARSEN);
  if (height > 4) frame.found(0, 1, height >> 1, SARSEN);
  frame.set(0, height, 0, [slab('andesite'), '']);
}

/** Two uprights and a lintel, along x. */
function trilithon(frame: Frame, height: number): void {
  for (const x of [-2, 2]) for (const z of [0, 1]) frame.found(x, z, height - 1, SARSEN);
  frame.fill(-3, height, 0, 3, height, 1, SARSEN);
  frame.set(0, height - 1, 0, 'lantern[hanging=true]');
}

export function stoneCircle(frame: Frame, random: Random): void {
  const { height } = frame.plan.place;
  frame.level(0, 0, 0, 0, 9, 7);
  const [count, radius] = [random.integer(11, 15), random.between(13, 16)];
  for (let index = 0; index < count; index++) {
    const [x, z] = rotated([0, radius], (2 * Math.PI * (index + 0.5 - count / 2)) / count).map(Math.round);
    const spot = frame.at(x, frame.floorAt(x, z), z, Number(Math.abs(x) > Math.abs(z)));
    if (random.next() < 0.85) menhir(spot, random.integer(3, 6));
    else for (let along = -1; along < 3; along++) spot.found(0, along, 0, SARSEN);
  }
  frame.around().forEach((side, turns) => {
    if (turns === 2 || random.next() < 0.65) return trilithon(side.at(0, 0, 6), height - Number(turns !== 2));
    menhir(side.at(-2, 0, 6), height - 2);
    side.fill(1, 0, 6, 2, 0, 9, SARSEN);
  });
  for (const { x, z } of disc(4.5)) frame.set(x, -1, z, ['gravel', 'mossy_cobblestone', 'coarse_dirt', '', '']);
  overgrow(frame.plan);
  frame.fill(-1, 0, -1, 1, 0, 1, slab('stone'));
  frame.set(0, 0, 0, 'chiseled_stone_bricks');
  brazier(frame, 0, 1, 0);
}
