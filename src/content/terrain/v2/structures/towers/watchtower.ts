import type { Random } from '../../../../../core/random';
import { corbel, HANGING_LANTERN, oneOf, slab, stairs, wall } from '../drawing/blocks';
import type { Frame } from '../drawing/frame';
import { isArid, type Masonry, masonryOf } from '../drawing/masonry';
import { creep } from '../drawing/overgrowth';
import { squareShaft } from '../drawing/shaft';
import { brazier, door, flag, footpath, pyramid, spiralStairs } from '../drawing/shapes';
import { keepersCottage } from './cottage';

/** A timber room that juts out over the shaft, under a pointed roof. */
function hoarding(frame: Frame, reach: number, { wood }: Masonry, random: Random): void {
  for (const side of frame.around()) {
    side.fill(1 - reach, 0, reach, reach - 1, 0, reach, `${wood}_fence`);
    side.fill(1 - reach, 3, reach, reach - 1, 3, reach, `stripped_${wood}_log[axis=x]`);
    side.post(reach, reach, -1, 3, `${wood}_log`);
    side.set(reach - 1, 2, reach, corbel(`${wood}_planks`, 'east'));
    side.set(1 - reach, 2, reach, corbel(`${wood}_planks`, 'west'));
    side.set(reach + 1, 3, reach + 1, HANGING_LANTERN);
  }
  pyramid(frame.at(0, 4, 0), reach + 1, 1, oneOf(random, 'dark_oak_planks', 'deepslate_tiles', 'bricks'));
  flag(frame.at(0, reach + 6, 0, random.integer(0, 3)), oneOf(random, 'red', 'blue', 'yellow'));
  frame.set(0, 0, 0, 'shroomlight');
  brazier(frame, 0, 1, 0);
}

function battlements(frame: Frame, reach: number, stone: Masonry, random: Random): void {
  for (const side of frame.around()) {
    side.fill(-reach, -1, reach, reach, 0, reach, stone.walling);
    for (let x = -reach; x < reach; x += 2) {
      side.set(x, 1, reach, stone.trim);
      side.set(x, 2, reach, x === -reach ? 'lantern' : slab(stone.trim));
    }
  }
  frame.post(0, 0, 0, 2, wall(stone.trim));
  brazier(frame, 0, 3, 0);
  frame.set(0, 4, 0, 'shroomlight');
  flag(frame.at(reach, 2, -reach), oneOf(random, 'red', 'blue', 'yellow', 'cyan'));
}

export function watchtower(frame: Frame, random: Random): void {
  const { place } = frame.plan;
  const stone = masonryOf(place);
  const half = random.integer(2, 3);
  const isRoofed = !isArid(place) && random.next() < 0.6;
  const deck = place.height - (isRoofed ? half + 7 : 4);
  frame.level(0, 0, 0, 2, 8, 6);
  if (random.next() < 0.45) keepersCottage(frame, random);
  squareShaft(frame, half, deck - 1, stone);

  const reach = half + 1;
  const planks = `${stone.wood}_planks`;
  frame.fill(-reach, deck - 1, -reach, reach, deck - 1, reach, planks);
  for (const side of frame.around()) {
    for (let x = -half; x <= half; x++)
      side.set(x, deck - 2, reach, (x + half) & 1 ? slab(stone.trim, 'top') : corbel(stone.trim, 'north'));
  }
  spiralStairs(frame, deck, planks, `${stone.wood}_log`);
  (isRoofed ? hoarding : battlements)(frame.at(0, deck, 0), reach, stone, random);

  const front = frame.at(0, 0, half);
  door(front, 0, 0, stone.wood);
  front.fill(-1, 3, 1, 1, 3, 1, stairs(planks, 'north'));
  for (const x of [-1, 1]) front.set(x, 2, 1, 'wall_torch[facing=south]');
  footpath(frame, half + 1, 13);
  if (random.next() < 0.5) creep(frame.plan, place.y + deck * random.between(0.4, 0.9));
}
