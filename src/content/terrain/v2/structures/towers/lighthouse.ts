import type { Random } from '../../../../../core/random';
import { corbel, oneOf, stairs } from '../drawing/blocks';
import type { Frame } from '../drawing/frame';
import { masonryOf } from '../drawing/masonry';
import { collar, cone, course, disc, door, footpath, spiralStairs } from '../drawing/shapes';
import { keepersCottage } from './cottage';

export function lighthouse(frame: Frame, random: Random): void {
  const { place } = frame.plan;
  const stone = masonryOf(place);
  const gallery = place.height - 8;
  const paint = oneOf(random, 'red_wool', 'red_wool', 'black_wool', 'blue_wool', 'red_terracotta');
  const [band, isSpiral] = [random.integer(3, 5), random.next() < 0.35];
  const radiusAt = (y: number): number => 4.7 - (1.7 * y) / gallery;
  frame.level(0, 0, 0, 2, 7, 6);
  keepersCottage(frame, random);
  for (const { x, z } of disc(5.7)) frame.found(x, z, -1, stone.footing);
  for (let y = 0; y < gallery; y++) {
    for (const { x, z, isRim } of disc(radiusAt(y))) {
      // A share of the way round, by the sides of a diamond.
      const round = (z < 0 ? 3 + x / (Math.abs(x) - z) : 1 - x / (Math.abs(x) + z || 1)) / 4;
      const isPainted = Math.floor((y + 1) / band + (isSpiral ? 2 * round : 0)) & 1;
      frame.set(x, y, z, !isRim ? 'air' : y < 3 ? stone.walling : isPainted ? paint : 'white_wool');
    }
  }
  collar(frame, 0, radiusAt(0), stone.trim, stairs);
  collar(frame, gallery - 2, radiusAt(gallery - 2), 'deepslate_tiles', corbel);
  course(frame, gallery - 1, 4.9, 'deepslate_tiles', 'deepslate_tiles');
  for (const { x, z } of disc(4.9)) frame.set(x, gallery, z, x * x + z * z > 14 ? 'iron_bars' : '');
  for (let y = gallery; y < gallery + 5; y++) course(frame, y, 2.9, y === gallery ? 'white_wool' : 'glass');
  door(spiralStairs(frame, gallery, 'stone_bricks', 'stone_bricks').at(0, 0, 2), 0, 0, 'birch');
  frame.post(0, 0, gallery, gallery + 2, 'glowstone');
  frame.fill(-1, gallery + 3, -1, 1, gallery + 4, 1, 'glowstone');
  for (const side of frame.around()) {
    for (let y = side.turns & 1 ? 6 : 9; y < gallery - 4; y += 7)
      side.post(0, Math.floor(radiusAt(y + 1)), y, y + 1, 'glass_pane');
  }
  cone(frame.at(0, gallery + 5, 0), 3.9, 4, oneOf(random, 'deepslate_tiles', 'dark_prismarine', 'bricks'));
  frame.post(0, 0, gallery + 9, gallery + 10, 'iron_bars');

  const front = frame.at(0, 0, 4);
  door(front, 0, 0, 'dark_oak');
  front.set(0, 0, 1, '');
  front.fill(-1, 3, 1, 1, 3, 1, stairs(stone.trim, 'north'));
  for (const x of [-1, 1]) front.set(x, 2, 1, 'wall_torch[facing=south]');
  footpath(frame, 6, 9);
}
