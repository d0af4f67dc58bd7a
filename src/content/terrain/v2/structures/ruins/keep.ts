import { smoothstep } from '../../../../../core/math';
import type { Random } from '../../../../../core/random';
import { corbel, slab, wall } from '../drawing/blocks';
import type { Frame } from '../drawing/frame';
import { lumps } from '../drawing/geometry';
import { type Masonry, masonryOf } from '../drawing/masonry';
import { crumble, overgrow } from '../drawing/overgrowth';
import { archway, brazier, collar, course, disc, footpath, spiralStairs } from '../drawing/shapes';

const BAILEY = 13;
const HALF = 5;

function drumTower(frame: Frame, radius: number, top: number, stone: Masonry): void {
  for (const { x, z } of disc(radius)) frame.found(x, z, -1, stone.footing);
  for (let y = 0; y < top; y++) course(frame, y, radius, y < 2 ? stone.footing : stone.walling, '');
  collar(frame, top - 2, radius, stone.trim, corbel);
  course(frame, top - 1, radius + 1, stone.walling, stone.trim);
  for (const { x, z, isRim } of disc(radius + 1)) if (isRim) frame.post(x, z, top, top + ((x + z) & 1), stone.walling);
  for (const side of frame.around())
    for (let y = 4; y < top - 4; y += 6) side.post(0, Math.floor(radius), y, y + 1, '');
}

function curtainWall(frame: Frame, stone: Masonry): void {
  for (const side of frame.around()) {
    for (let x = -BAILEY; x <= BAILEY; x++) {
      for (const z of [BAILEY - 1, BAILEY]) {
        side.post(x, z, 0, z < BAILEY ? 4 : 5 + (x & 1), stone.walling);
        side.found(x, z, 1, stone.footing);
      }
    }
  }
  for (const side of frame.around()) drumTower(side.at(BAILEY - 1, 0, BAILEY - 1), 2.9, 10, stone);
  for (let z = BAILEY - 2; z <= BAILEY + 1; z++) {
    for (let x = -4; x <= 4; x++) frame.found(x, z, 8 + Number(z > BAILEY && !(x & 1)), stone.walling);
    archway(frame.at(0, 0, z), 2, 6, stone.trim);
  }
  frame.fill(-1, 4, BAILEY, 1, 5, BAILEY, 'iron_bars');
}

function greatTower(frame: Frame, top: number, stone: Masonry): void {
  for (let y = 4; y < top; y += 5) frame.fill(-HALF, y, -HALF, HALF, y, HALF, 'spruce_planks');
  for (const side of frame.around()) {
    for (let x = -HALF; x <= HALF; x++) {
      side.post(x, HALF, 0, top, stone.walling);
      side.found(x, HALF, 1, stone.footing);
      side.set(x, top - 2, HALF + 1, x & 1 ? corbel(stone.trim, 'north') : slab(stone.trim, 'top'));
      side.post(x, HALF + 1, top - 1, top + 1 + (x & 1), stone.walling);
    }
    for (let z = HALF - 1; z <= HALF + 1; z++)
      for (let x = HALF - 1; x <= HALF + 1; x++) side.found(x, z, top + 3, stone.walling);
    for (let y = 6; y < top - 4; y += 5) for (const x of [-2, 2]) side.post(x, HALF, y, y + 1, '');
  }
  frame.fill(1 - HALF, top, 1 - HALF, HALF - 1, top, HALF - 1, stone.trim);
  archway(frame.at(0, 0, HALF), 1, 4, stone.trim);
}

export function keep(whole: Frame, random: Random): void {
  const frame = whole.at(0, 0, 0, 0, random.next() < 0.5);
  const { place } = frame.plan;
  const stone = masonryOf(place);
  const top = place.height - 4;
  frame.level(-BAILEY + 2, -BAILEY + 2, BAILEY - 2, BAILEY - 2, 6);
  frame.level(-3, BAILEY - 2, 3, 18, 5);
  curtainWall(frame, stone);
  const tower = frame.at(0, 0, -4);
  greatTower(tower, top, stone);

  // The great tower has lost its front corner, and the curtain wall is breached here and there.
  const breach = random.between(2, 6);
  crumble(frame, 16, stone, (x, z) => {
    const isTower = Math.max(Math.abs(x), Math.abs(z + 4)) <= HALF + 1;
    if (isTower) return Math.max(top + 7 - 2.2 * Math.max(x + z + 4 + breach - 3, 0), 5);
    const gate = z > 0 ? 11 * smoothstep(8, 3, Math.abs(x)) : 0;
    return Math.max(15 * smoothstep(0.2, 0.8, lumps(place.seed + 5, 8, x, 0, z)), gate);
  });
  overgrow(frame.plan);
  const stair = tower.at(-2, 0, -2);
  stair.fill(-2, top, -2, 2, top, 0, stone.trim);
  spiralStairs(stair, top + 1, stone.trim, stone.trim);
  stair.set(0, top + 1, 0, wall(stone.trim));
  stair.set(0, top + 2, 0, wall(stone.trim));
  brazier(stair, 0, top + 3, 0);
  tower.set(3, 0, -4, 'chest[facing=south]');
  tower.set(3, 3, -4, 'cobweb');
  for (const x of [-3, 3]) frame.set(x, 3, BAILEY + 2, 'wall_torch[facing=south]');
  footpath(frame, 1, 18);
}
