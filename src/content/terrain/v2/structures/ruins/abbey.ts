import { lerp, smoothstep } from '../../../../../core/math';
import type { Random } from '../../../../../core/random';
import { stairs, wall } from '../drawing/blocks';
import type { Frame } from '../drawing/frame';
import { lumps } from '../drawing/geometry';
import { type Masonry, masonryOf } from '../drawing/masonry';
import { crumble, overgrow } from '../drawing/overgrowth';
import { archway, brazier } from '../drawing/shapes';

const HALF_LENGTH = 14;
const HALF_WIDTH = 6;
const BAY = 7;

/** A wall across the nave, that rises to a point. */
function gable(frame: Frame, top: number, stone: Masonry): void {
  for (let x = -HALF_WIDTH; x <= HALF_WIDTH; x++) {
    const height = top - Math.round(1.3 * Math.abs(x));
    frame.found(x, 0, height - 1, stone.walling);
    frame.set(x, height, 0, x === 0 ? stone.trim : stairs(stone.trim, x > 0 ? 'west' : 'east'));
  }
}

/** It stands against a wall at z = 0, and steps back as it rises. */
function buttress(frame: Frame, top: number, stone: Masonry): void {
  for (const [z, height] of [
    [1, top],
    [2, top >> 1],
  ]) {
    frame.found(0, z, height - 1, stone.walling);
    frame.set(0, height, z, stairs(stone.trim, 'north'));
  }
}

export function abbey(frame: Frame, random: Random): void {
  const { place } = frame.plan;
  const stone = masonryOf(place);
  const eaves = place.height - 9;
  frame.level(-7, -HALF_LENGTH - 1, 7, 18, 6);
  for (let z = -HALF_LENGTH; z <= HALF_LENGTH; z++)
    for (let x = -HALF_WIDTH; x <= HALF_WIDTH; x++)
      if (lumps(place.seed, 3, x, 9, z) + frame.roll(x, 0, z) / 3 > 0.62) frame.set(x, -1, z, stone.footing);

  for (const side of [frame.at(-HALF_WIDTH, 0, 0, 1), frame.at(HALF_WIDTH, 0, 0, 3)]) {
    for (let x = -HALF_LENGTH; x <= HALF_LENGTH; x++) side.found(x, 0, eaves, stone.walling);
    for (let x = -HALF_LENGTH; x <= HALF_LENGTH; x += BAY) {
      buttress(side.at(x, 0, 0), eaves - 2, stone);
      side.post(x, 0, eaves + 1, eaves + 2, wall(stone.trim));
      if (x === HALF_LENGTH) break;
      // A bay has an even width, so its arch is two that overlap.
      for (const middle of [x + 3, x + 4]) archway(side.at(middle, 0, 0), 1, 6, stone.trim);
      side.fill(x + 3, 0, 0, x + 4, 6, 0, '');
      for (const middle of [x + 2, x + 5]) side.post(middle, 0, 8, eaves - 2, '');
    }
  }
  const [east, west, crossing] = [
    frame.at(0, 0, -HALF_LENGTH, 2),
    frame.at(0, 0, HALF_LENGTH),
    frame.at(0, 0, BAY * random.integer(-1, 0)),
  ];
  for (const end of [east, west, crossing]) gable(end, place.height - (end === east ? 0 : 2), stone);
  archway(crossing, 4, eaves + 3, stone.trim);
  archway(east.at(0, 3, 0), 3, eaves, stone.trim);
  for (const x of [-1, 1]) east.post(x, 0, 3, eaves + 1, wall(stone.trim));
  east.fill(-3, eaves - 3, 0, 3, eaves - 3, 0, wall(stone.trim));
  east.post(0, 0, eaves + 5, eaves + 6, '');
  archway(west, 2, 6, stone.trim);
  for (const x of [-3, 0, 3]) west.post(x, 0, 8, eaves + Number(x === 0) * 2, '');
  for (const end of [east, west])
    for (const x of [-HALF_WIDTH, HALF_WIDTH]) buttress(end.at(x, 0, 0), eaves - 2, stone);

  // The east end stands whole. One side has fared worse than the other.
  const [weakSide, westTop] = [random.next() < 0.5 ? 1 : -1, random.between(7, place.height)];
  crumble(frame, 17, stone, (x, z) => {
    const wear = lumps(place.seed + 5, 9, x, 0, z) + 0.035 * x * weakSide;
    const left = lerp(place.height + 2, 0, smoothstep(0.25, 0.85, wear));
    return Math.max(left, (place.height + 4) * smoothstep(-6, -13, z), (westTop - x * weakSide) * smoothstep(9, 14, z));
  });
  for (let grave = 0; grave < 9; grave++) {
    const [x, z] = [weakSide * (11 + 3 * (grave % 3)), 4 * Math.floor(grave / 3) + random.integer(-5, -4)];
    if (random.next() < 0.75 && !frame.pillar(x, z).isWet)
      frame.set(x, frame.floorAt(x, z), z, [wall(stone.trim), stairs(stone.trim, 'north')]);
  }
  overgrow(frame.plan);

  east.fill(-2, 0, -3, 2, 0, -1, stone.trim);
  east.fill(-2, 0, -4, 2, 0, -4, stairs(stone.trim, 'south'));
  east.set(0, 1, -1, 'chest[facing=north]');
  east.fill(0, 1, -3, 0, 2, -2, '');
  for (const x of [-2, 2]) {
    east.post(x, -2, 1, 2, wall(stone.trim));
    brazier(east, x, 3, -2);
    west.set(2 * x, 0, 2, wall(stone.trim));
    west.set(2 * x, 1, 2, 'lantern');
  }
}
