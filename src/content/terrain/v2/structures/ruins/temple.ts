import { smoothstep } from '../../../../../core/math';
import type { Random } from '../../../../../core/random';
import { corbel, HANGING_LANTERN, oneOf, slab, stairs, wall } from '../drawing/blocks';
import type { Frame } from '../drawing/frame';
import { lumps } from '../drawing/geometry';
import { isArid, type Masonry, masonryOf } from '../drawing/masonry';
import { crumble, overgrow } from '../drawing/overgrowth';
import { brazier } from '../drawing/shapes';

interface Finish extends Masonry {
  carving: string;
  /** Of the painted friezes. */
  paint: string;
}

function firePillar(frame: Frame, x: number, y: number, z: number, stone: Finish): void {
  frame.found(x, z, y, stone.carving);
  frame.set(x, y + 1, z, wall(stone.trim));
  brazier(frame, x, y + 2, z);
}

/** Terraces with a shrine on top, a stair up the front, and a tomb that is entered from behind. */
function ziggurat(frame: Frame, stone: Finish, random: Random): void {
  const { place } = frame.plan;
  const tiers = place.height > 22 ? 5 : 4;
  const [top, base] = [3 * tiers, 2 + 2 * tiers];
  for (let tier = 0; tier < tiers; tier++) {
    const [half, y] = [base - 2 * tier, 3 * tier];
    frame.fill(-half, y, -half, half, y + 2, half, stone.walling);
    for (const side of frame.around()) {
      for (let x = -half; x < half; x++) {
        if (tier === 0) side.found(x, half, 0, stone.footing);
        side.set(x, y + 1, half, x % 3 === 0 ? stone.carving : stone.paint);
        side.set(x + 1, y + 2, half + 1, corbel(stone.trim, 'north'));
      }
    }
  }
  const [cornerX, cornerZ] = [oneOf(random, -base, base), oneOf(random, -base, base)];
  const slope = random.between(0.9, 1.3);
  crumble(frame, base + 1, stone, (x, z) =>
    Math.max(Math.abs(x), Math.abs(z)) < 5 ? Infinity : slope * (Math.abs(x - cornerX) + Math.abs(z - cornerZ)) - 4,
  );
  for (let y = 0; y < top; y++) {
    const z = 3 + top - y;
    for (let x = -3; x <= 3; x++) {
      const rise = Number(Math.abs(x) === 3);
      frame.post(x, z, y + rise + 1, y + 4, '');
      frame.found(x, z, y + rise - 1, stone.walling);
      frame.set(x, y + rise, z, stairs(stone.trim, 'north'));
    }
  }
  const shrine = frame.at(0, top, 0);
  shrine.fill(-3, 4, -3, 3, 5, 3, stone.walling);
  for (const side of shrine.around()) {
    for (const x of [-3, -2, 2]) side.post(x, 3, 0, 3, x === -3 ? stone.carving : stone.walling);
    for (const x of [-1, 1]) side.set(x, 3, 3, corbel(stone.trim, x > 0 ? 'east' : 'west'));
    side.fill(-3, 4, 4, 4, 4, 4, corbel(stone.trim, 'north'));
    side.fill(-3, 5, 3, 3, 5, 3, stone.paint);
    side.set(3, 6, 3, stairs(stone.trim, 'south'));
  }
  shrine.fill(-1, 6, -1, 1, 6, 1, stone.carving);
  if (random.next() < 0.5) {
    for (const side of frame.around()) {
      const column = side.at(base + 3, 0, base + 3);
      column.found(0, 0, random.integer(2, 8), [stone.carving, stone.trim, stone.trim]);
    }
  }
  overgrow(frame.plan);
  shrine.set(0, 0, 0, 'gold_block');
  shrine.set(0, 3, 0, HANGING_LANTERN);
  shrine.post(0, 0, 7, place.height - top - 1, wall(stone.trim));
  brazier(shrine, 0, place.height - top, 0);
  for (const x of [-5, 5]) firePillar(frame, x, 0, top + 2, stone);

  frame.fill(-3, -1, -3, 3, -1, 3, stone.paint);
  frame.fill(-3, 0, -3, 3, 3, 3, 'air');
  frame.fill(0, 0, -base - 1, 0, 1, -4, 'air');
  frame.set(0, 0, 3, 'chest[facing=north]');
  for (const side of frame.around()) {
    side.post(2, 2, 0, 3, stone.carving);
    side.set(0, 3, 2, HANGING_LANTERN);
    side.set(3, 3, 3, 'cobweb');
  }
}

/** A gate between two sloping towers, and a court of columns round an obelisk. */
function colonnade(frame: Frame, stone: Finish, random: Random): void {
  const { place } = frame.plan;
  const tall = random.integer(8, 9);
  for (let z = -14; z <= 14; z++)
    for (let x = -10; x <= 10; x++) if (lumps(place.seed, 4, x, 9, z) > 0.4) frame.set(x, -1, z, stone.walling);
  for (const half of [frame, frame.at(0, 0, 0, 0, true)]) {
    for (const [x, z] of [...[-13, -8, -3, 2, 7].map((along) => [9, along]), [3, -13]]) {
      const column = half.at(x, 0, z);
      column.found(0, 0, tall, 'cut_sandstone');
      column.set(0, tall - 2, 0, stone.paint);
      for (const side of column.around()) {
        side.set(0, 0, 1, stairs(stone.trim, 'north'));
        side.set(0, tall, 1, corbel(stone.trim, 'north'));
      }
    }
    half.fill(9, tall + 1, -13, 9, tall + 1, 11, stone.walling);
    half.fill(0, tall + 1, -13, 9, tall + 1, -13, stone.walling);
    half.fill(8, tall + 2, -14, 10, tall + 2, 11, slab(stone.trim));
    for (let y = 0; y < 14; y++) {
      const inset = Math.floor(y / 5);
      half.fill(
        3,
        y,
        11,
        12 - inset,
        y,
        15 - inset,
        y === 11 || y === 3 ? stone.paint : y === 7 ? stone.carving : stone.walling,
      );
    }
    for (let z = 11; z <= 15; z++) for (let x = 3; x <= 12; x++) half.found(x, z, 0, stone.footing);
    half.fill(3, 13, 14, 10, 13, 14, corbel(stone.trim, 'north'));
    half.fill(0, 6, 11, 2, 8, 14, stone.walling);
    half.fill(0, 8, 15, 3, 8, 15, corbel(stone.trim, 'north'));
    half.fill(2, 5, 11, 2, 5, 14, corbel(stone.trim, 'east'));
  }
  frame.set(0, 7, 14, 'gold_block');
  const weakSide = oneOf(random, -1, 1);
  crumble(frame, 15, stone, (x, z) =>
    z > 10 ? 19 - Math.max(x * weakSide, 0) : 18 * smoothstep(0.15, 0.7, lumps(place.seed + 5, 7, x, 0, z)),
  );
  frame.fill(-2, 0, -2, 2, 0, 2, stone.carving);
  frame.fill(-1, 1, -1, 1, place.height - 3, 1, ['cut_sandstone', 'cut_sandstone', stone.carving]);
  for (const side of frame.around()) {
    side.fill(-1, place.height - 2, 1, 0, place.height - 2, 1, stairs(stone.trim, 'north'));
    firePillar(side, 4, 0, 4, stone);
  }
  frame.set(0, place.height - 2, 0, 'gold_block');
  frame.set(0, place.height - 1, 0, 'glowstone');
  frame.set(0, 0, -3, 'chest[facing=north]');
  for (const x of [-4, 4]) firePillar(frame, x, 0, 17, stone);
}

export function temple(frame: Frame, random: Random): void {
  const { place } = frame.plan;
  const isDry = isArid(place);
  const stone: Finish = {
    ...masonryOf(place),
    carving: isDry ? 'chiseled_sandstone' : 'chiseled_stone_bricks',
    paint: isDry
      ? oneOf(random, 'orange_terracotta', 'blue_terracotta', 'red_terracotta')
      : oneOf(random, 'dark_prismarine', 'tuff'),
  };
  frame.level(-11, -14, 11, 14, 7);
  frame.level(-5, 14, 5, 20, 5);
  (isDry && random.next() < 0.55 ? colonnade : ziggurat)(frame, stone, random);
}
