// The tall building that a village is known by. Each is drawn round its tower, and gives a frame in its doorway.
import type { Random } from '../../../../../core/random';
import { corbel, HANGING_LANTERN, mix, oneOf, slab, stairs, wall } from '../drawing/blocks';
import type { Frame } from '../drawing/frame';
import { archway, collar, cone, course, disc, dome, door, pyramid, spiralStairs } from '../drawing/shapes';
import { squareShaft } from '../drawing/shaft';
import { DOME_TILES } from './adobe';
import type { Lots } from './lots';
import { drawRoof, hollowRoof } from './roof';
import type { Materials } from './styles';

const STAINED = ['yellow', 'orange', 'red', 'light_blue', 'blue'].map((dye) => `${dye}_stained_glass_pane`);
/** What a church's walls may be in place of grey stone. */
const RENDERS = [mix({ calcite: 7, diorite: 1 }), mix({ smooth_sandstone: 3, sandstone: 1 })];

function claim(lots: Lots, frame: Frame, half: number, depth: number): void {
  frame.level(-half, -depth, half, 6, 7);
  lots.take(frame, -half, -depth, half, 5);
}

/** A hall whose middle is the origin and whose altar is at +x. Its walls are 7 high. */
function nave(frame: Frame, length: number, { stone, joinery }: Materials): void {
  frame.fill(-length, -1, -4, length, 6, 4, stone.walling);
  frame.fill(1 - length, 0, -3, length - 1, 6, 3, 'air');
  for (const { frame: side, last } of frame.facades(-length, -4, length, 4))
    for (let x = 0; x < last; x++) side.found(x, 0, 0, stone.footing);
  for (const side of [frame, frame.at(0, 0, 0, 2, true)]) {
    for (let x = length; x >= -length; x -= 4) {
      side.post(x, 5, 0, 3, stone.walling);
      side.found(x, 5, 0, stone.footing);
      side.set(x, 4, 5, stairs(stone.trim, 'north'));
      if (x - 2 <= -length) continue;
      side.post(x - 2, 4, 2, 4, STAINED);
      side.set(x - 2, 1, 4, stairs(stone.trim, 'north'));
      side.set(x - 2, 5, 3, corbel(`${joinery}_planks`, 'south'));
      side.set(x - 2, 4, 3, 'air');
      if (x < length) side.set(x, 3, 3, 'wall_torch[facing=north]');
    }
    for (let x = 2 - length; x < length - 3; x += 2) side.fill(x, 0, 1, x, 0, 2, stairs(`${joinery}_planks`, 'west'));
    side.set(length - 1, 0, 1, 'quartz_block');
    side.set(length - 1, 1, 1, 'lantern');
  }
  frame.set(length - 1, 0, 0, 'gold_block');
  frame.fill(1 - length, 0, 0, length - 2, 0, 0, 'red_carpet');
}

function portal(front: Frame, { stone, joinery }: Materials): void {
  front.fill(-2, 0, 1, 2, 3, 1, stone.trim);
  archway(front.at(0, 0, 1), 1, 3, stone.trim, 'air');
  for (const [x, y] of [
    [2, 3],
    [1, 4],
  ]) {
    front.set(x, y, 1, stairs(stone.trim, 'west'));
    front.set(-x, y, 1, stairs(stone.trim, 'east'));
  }
  front.set(0, 4, 1, stone.trim);
  front.set(0, 5, 1, slab(stone.trim));
  for (const x of [-2, 2]) front.set(x, 2, 2, 'wall_torch[facing=south]');
  door(front, 0, 0, joinery);
}

export function church(lots: Lots, frame: Frame, materials: Materials, random: Random): Frame {
  const length = oneOf(random, 6, 8);
  claim(lots, frame, 7, 2 * length + 5);
  frame.later(-7, -2 * length - 5, 7, 6, (own) => drawChurch(frame, length, materials, own));
  return frame.at(0, 0, 3);
}

function drawChurch(frame: Frame, length: number, local: Materials, random: Random): void {
  const stone = { ...local.stone, walling: oneOf(random, local.stone.walling, local.stone.walling, ...RENDERS) };
  const materials = { ...local, stone };
  const hall = frame.at(0, 0, -3 - length, 1, true);
  nave(hall, length, materials);
  const roof = { length, span: 4, isSteep: random.next() < 0.5 };
  drawRoof(hall.at(0, 6, 0), roof, materials.roof, stone.trim, stone.walling);
  hollowRoof(hall.at(0, 6, 0), roof);
  archway(hall.at(length, 3, 0, 1), 1, 5, stone.trim, STAINED);

  const belfry = frame.plan.place.height - 19;
  squareShaft(frame, 3, belfry + 5, stone);
  frame.fill(-2, belfry - 1, -2, 2, belfry - 1, 2, 'spruce_planks');
  spiralStairs(frame, belfry, 'spruce_planks', 'spruce_log');
  frame.fill(-1, 0, -4, 1, 2, -3, 'air');
  for (const side of frame.around(0, belfry, 0)) {
    side.fill(-3, -1, 4, 4, -1, 4, corbel(stone.trim, 'north'));
    side.fill(-1, 0, 4, 1, 4, 4, '');
    archway(side.at(0, 0, 3), 1, 4, stone.trim);
    side.fill(-1, 0, 3, 1, 0, 3, wall(stone.trim));
    side.fill(-3, 4, 4, 4, 4, 4, corbel(stone.trim, 'north'));
    side.set(4, 5, 4, wall(stone.trim));
    side.set(4, 6, 4, 'lantern');
    side.set(0, 4, 2, HANGING_LANTERN);
    side.post(3, 3, 2 - belfry, 4, stone.trim);
  }
  const tip =
    belfry +
    5 +
    pyramid(frame.at(0, belfry + 5, 0), 3, 4, oneOf(random, 'deepslate_tiles', 'dark_prismarine', 'dark_oak_planks'));
  frame.set(0, belfry + 4, 0, 'bell[attachment=ceiling]');
  frame.set(0, tip + 1, 0, 'gold_block');
  frame.post(0, 0, tip + 2, tip + 3, 'iron_bars');
  portal(frame.at(0, 0, 3), materials);
}

/** One of four, along the diagonal between +x and +y, once `turn` has been applied. */
function sail(frame: Frame, length: number, turn: (x: number, y: number) => number[]): void {
  const set = (x: number, y: number, block: string): void => frame.add(turn(x, y)[0], turn(x, y)[1], 0, block);
  for (let out = 1; out <= length; out++) {
    set(out, out, 'dark_oak_planks');
    set(out - 1, out, 'dark_oak_fence');
    if (out < 3) continue;
    for (const [x, y] of [
      [1, 0],
      [1, -1],
      [2, -1],
      [2, -2],
    ])
      if (out < length || x + y === 0) set(out + x, out + y, 'white_wool');
  }
}

export function windmill(lots: Lots, frame: Frame, materials: Materials): Frame {
  claim(lots, frame, 8, 8);
  frame.later(-11, -8, 11, 8, (random) => drawWindmill(frame, materials, random));
  return frame.at(0, 0, 4);
}

function drawWindmill(frame: Frame, materials: Materials, random: Random): void {
  const { stone, joinery } = materials;
  const length = random.integer(8, 9);
  const hub = frame.plan.place.height - length - 6;
  const gallery = 5;
  const radiusAt = (y: number): number => 4.9 - (1.5 * y) / hub;
  for (const { x, z } of disc(radiusAt(0))) frame.found(x, z, -1, stone.footing);
  for (let y = 0; y <= hub; y++) {
    const isFloor = y === gallery || y === hub - 4;
    course(
      frame,
      y,
      radiusAt(y),
      isFloor ? 'spruce_wood' : y < 2 ? stone.footing : y < gallery ? stone.walling : materials.infill,
      isFloor ? 'spruce_planks' : 'air',
    );
  }
  for (const { x, z, isRim } of disc(6.9))
    frame.add(x, gallery, z, isRim ? 'spruce_planks' : slab('spruce_planks', 'top'));
  for (const { x, z } of disc(6.9)) if (x * x + z * z > 32) frame.add(x, gallery + 1, z, 'spruce_fence');
  spiralStairs(frame, hub - 3, 'spruce_planks', 'spruce_log');
  for (const side of frame.around()) {
    side.post(4, 4, 0, gallery - 1, 'spruce_fence');
    side.set(4, gallery + 2, 5, 'lantern');
    for (const y of [2, gallery + 5, hub - 2])
      side.post(0, Math.floor(radiusAt(y)), y, y + Number(y > 2), 'glass_pane');
  }
  door(frame.at(0, 0, 0, 2).at(0, 0, 4), 0, gallery + 1, joinery);
  frame.fill(-3, 0, -1, -3, 1, 0, 'hay_block');
  frame.set(3, 0, 0, 'chest[facing=west]');
  collar(frame, hub, radiusAt(hub), materials.verge, corbel);
  cone(frame.at(0, hub + 1, 0), 5, 7, materials.roof);
  frame.fill(0, hub, 3, 0, hub, 6, 'dark_oak_log[axis=z]');
  const turns = [
    (x: number, y: number) => [x, y],
    (x: number, y: number) => [-y, x],
    (x: number, y: number) => [-x, -y],
    (x: number, y: number) => [y, -x],
  ];
  for (const turn of turns) sail(frame.at(0, hub, 5), length, turn);
  const front = frame.at(0, 0, 4);
  front.set(0, 2, 0, stone.trim);
  door(front, 0, 0, joinery);
  front.set(1, gallery - 1, 2, HANGING_LANTERN);
}

/** A slender tower with a lit gallery, before a domed hall. */
export function minaret(lots: Lots, frame: Frame, materials: Materials): Frame {
  claim(lots, frame, 8, 17);
  frame.later(-8, -17, 8, 6, (random) => drawMinaret(frame, materials, random));
  return frame.at(0, 0, 3);
}

function drawMinaret(frame: Frame, materials: Materials, random: Random): void {
  const { stone, dye } = materials;
  const tiles = oneOf(random, ...DOME_TILES);
  const hall = frame.at(0, 0, -9);
  hall.fill(-6, -1, -6, 6, 6, 6, materials.infill);
  hall.fill(-5, 0, -5, 5, 5, 5, 'air');
  hall.fill(-2, 0, -2, 2, 0, 2, `${dye}_carpet`);
  hall.around().forEach((side) => {
    for (let x = -6; x < 6; x++) {
      side.found(x, 6, 0, stone.footing);
      side.set(x, 5, 6, 'chiseled_sandstone');
      side.set(x, 7, 6, x & 1 ? slab('sandstone') : materials.infill);
    }
    for (const x of [-3, 3]) archway(side.at(x, 1, 6), 1, 3, 'sandstone', 'orange_stained_glass_pane');
    side.set(3, 5, 3, HANGING_LANTERN);
    side.set(6, 8, 6, 'lantern');
  });
  course(hall, 7, 4.5, 'cut_sandstone', 'cut_sandstone');
  hall.set(0, 8 + dome(hall.at(0, 8, 0), 4.9, tiles), 0, 'gold_block');

  const gallery = frame.plan.place.height - 8;
  for (const { x, z } of disc(3.5)) frame.found(x, z, -1, stone.footing);
  for (let y = 0; y < gallery; y++) course(frame, y, y < 7 ? 3.6 : 2.9, y % 7 === 6 ? tiles : materials.infill);
  for (const { x, z } of disc(3.6)) if (x * x + z * z > 8) frame.set(x, 7, z, slab('sandstone'));
  frame.fill(0, 0, -4, 0, 1, -3, 'air');
  collar(frame, gallery - 2, 2.9, 'sandstone', corbel);
  course(frame, gallery - 1, 4.3, 'cut_sandstone', 'cut_sandstone');
  for (const { x, z } of disc(4.3)) if (x * x + z * z > 11) frame.set(x, gallery, z, wall('sandstone'));
  spiralStairs(frame, gallery, 'sandstone', 'cut_sandstone');
  for (const side of frame.around()) {
    side.post(2, 2, gallery, gallery + 3, materials.infill);
    for (let y = 9; y < gallery - 3; y += 7) side.post(0, 2, y, y + 1, 'orange_stained_glass_pane');
  }
  course(frame, gallery + 4, 2.9, 'cut_sandstone', 'cut_sandstone');
  frame.set(0, gallery + 3, 0, 'glowstone');
  frame.set(0, gallery + 5 + dome(frame.at(0, gallery + 5, 0), 2.9, tiles), 0, 'gold_block');
  portal(frame.at(0, 0, 3), materials);
}
