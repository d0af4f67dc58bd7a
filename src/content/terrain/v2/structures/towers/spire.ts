// A wizard's tower.
import type { Random } from '../../../../../core/random';
import { corbel, HANGING_LANTERN, oneOf, stairs } from '../drawing/blocks';
import type { Frame } from '../drawing/frame';
import { masonryOf } from '../drawing/masonry';
import { creep } from '../drawing/overgrowth';
import { collar, cone, course, disc, door, footpath, spiralStairs } from '../drawing/shapes';

/** A small round room that hangs on the shaft's side. Its floor is under y = 0. */
function turret(frame: Frame, walling: readonly string[] | string, roof: string, glass: string): void {
  for (const [y, radius] of [1, 1.5, 1.5, 2.3].entries())
    for (const { x, z } of disc(radius)) frame.add(x, y - 4, z - Number(y < 2), walling);
  for (let y = 0; y < 4; y++) course(frame, y, 2.3, walling);
  for (const side of frame.around()) side.post(0, 2, 1, 2, glass);
  frame.set(0, 0, 0, 'glowstone');
  cone(frame.at(0, 4, 0), 3.2, 7, roof);
  frame.set(0, 11, 0, 'iron_bars');
}

export function spire(frame: Frame, random: Random): void {
  const { place } = frame.plan;
  const stone = masonryOf(place);
  const roof = oneOf(random, 'dark_prismarine', 'dark_prismarine', 'deepslate_tiles', 'bricks');
  const glass = `${oneOf(random, 'purple', 'magenta', 'light_blue', 'yellow')}_stained_glass`;
  const roofHeight = random.integer(13, 16);
  const study = place.height - roofHeight - 6;
  frame.level(0, 0, 0, 2, 8, 6);

  for (const [index, share] of [random.between(0.35, 0.5), random.between(0.55, 0.62)].entries())
    turret(frame.at(0, Math.floor(study * share), 0, 1 + 2 * index).at(0, 0, 5), stone.walling, roof, glass);
  for (const { x, z } of disc(4.3)) frame.found(x, z, -1, stone.footing);
  for (let y = 0; y < study; y++) course(frame, y, y < 5 ? 4.3 : 3.2, y < 2 ? stone.footing : stone.walling);
  collar(frame, 5, 3.2, stone.trim, stairs);
  for (const { x, z } of disc(4.3)) if (x * x + z * z > 10) frame.add(x, 4, z, stone.trim);
  collar(frame, study - 3, 3.2, stone.trim, corbel);
  course(frame, study - 2, 4.3, stone.trim, stone.trim);
  collar(frame, study - 2, 4.3, 'dark_oak_planks', corbel);
  course(frame, study - 1, 5.3, 'dark_oak_wood', 'spruce_planks');
  const plaster = oneOf(random, 'calcite', 'white_terracotta');
  for (let y = study; y < study + 5; y++) course(frame, y, 5.3, y === study + 4 ? 'dark_oak_wood' : plaster);
  cone(frame.at(0, study + 5, 0), 6.7, roofHeight, roof);
  frame.set(0, place.height - 1, 0, 'sea_lantern');
  frame.post(0, 0, place.height, place.height + 1, 'iron_bars');
  spiralStairs(frame, study, 'spruce_planks', 'dark_oak_log');
  frame.set(0, study, 0, 'sea_lantern');

  frame.around().forEach((side, turns) => {
    side.post(0, 5, study + 1, study + 3, glass);
    for (const x of [-2, 2]) side.post(x, 4, study, study + 3, 'dark_oak_log');
    side.post(3, 4, study + 1, study + 2, glass);
    side.post(4, 3, study + 1, study + 2, glass);
    side.post(3, 3, study, study + 2, 'bookshelf');
    side.set(1, study, 4, ['chest[facing=north]', 'crafting_table', 'bookshelf', 'chest[facing=north]'][turns]);
    side.set(0, study + 4, 3, HANGING_LANTERN);
    side.set(4, study - 3, 2, HANGING_LANTERN);
    if (turns % 2 === 0) for (let y = 8; y < study - 4; y += 6) side.post(0, 3, y, y + 1, `${glass}_pane`);
  });
  door(frame.at(0, 0, 4), 0, 0, 'dark_oak');
  for (const x of [-1, 1]) frame.set(x, 2, 5, 'soul_wall_torch[facing=south]');
  footpath(frame, 5, 9);
  creep(frame.plan, place.y + study * 0.6);
}
