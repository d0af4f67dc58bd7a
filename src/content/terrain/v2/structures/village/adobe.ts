// The flat-roofed houses of dry country.
import type { Random } from '../../../../../core/random';
import { AIR } from '../../../../../engine/blocks/states';
import { UNSET } from '../drawing/blueprint';
import { board, HANGING_LANTERN, leaves, oneOf, slab } from '../drawing/blocks';
import type { Frame } from '../drawing/frame';
import { dome, door } from '../drawing/shapes';
import { furnish } from './furniture';
import type { Building } from './lots';
import type { Materials } from './styles';

export const DOME_TILES = [
  'dark_prismarine',
  'cyan_terracotta',
  'quartz_block',
  'light_blue_terracotta',
  'copper_block',
];

/** One storey, with the ends of its joists showing, and a parapet round its roof, which is at y = 3. */
function flatRoom(frame: Frame, length: number, span: number, { infill, stone, timber }: Materials): void {
  frame.fill(-length, 0, -span, length, 3, span, infill);
  frame.fill(1 - length, 0, 1 - span, length - 1, 2, span - 1, 'air');
  frame.fill(1 - length, 3, 1 - span, length - 1, 3, span - 1, 'cut_sandstone');
  for (const { frame: wall, last, side } of frame.facades(-length, -span, length, span)) {
    for (let x = 0; x < last; x++) {
      wall.add(x, 4, 0, x === 0 ? infill : slab('sandstone'));
      if (x & 1 && (side === 'south' || side === 'north')) wall.add(x, 3, 1, x & 2 ? `${timber}_log[axis=z]` : '');
    }
    wall.add(0, 5, 0, slab(stone.trim));
  }
}

function flatWindows(frame: Frame, length: number, span: number, { joinery, dye }: Materials): void {
  for (const { frame: wall, last } of frame.facades(-length, -span, length, span)) {
    for (let x = 2; x < last - 1; x += 2 + (last > 6 ? 2 : 0)) {
      if (wall.get(x, 1, -1) !== AIR || wall.get(x, 1, 1) !== UNSET) continue;
      wall.set(x, 1, 0, 'orange_stained_glass_pane');
      wall.add(x, 2, 1, `${joinery}_trapdoor[facing=south]`);
      if (wall.floorAt(x, 1) === 0) wall.set(x, 0, 0, `${dye}_terracotta`);
    }
  }
}

/** Striped cloth on four poles, over a rectangle. */
export function awning(
  frame: Frame,
  west: number,
  north: number,
  east: number,
  south: number,
  { joinery, dye }: Pick<Materials, 'joinery' | 'dye'>,
): void {
  for (let x = west; x <= east; x++) frame.fill(x, 3, north, x, 3, south, `${x & 1 ? 'white' : dye}_wool`);
  for (const x of [west, east])
    for (const z of [north, south]) for (let y = 0; y < 3; y++) frame.add(x, y, z, `${joinery}_fence`);
}

export function adobe(materials: Materials, size: number, random: Random): Building {
  const length = 3 + Math.floor(random.between(0, 1.6) + 1.5 * size);
  const span = random.integer(3, 4);
  const top = oneOf(random, 'room', 'room', 'dome', 'shade');
  const setBack = span + 3;
  const [isMirrored, doorX] = [random.next() < 0.5, random.integer(2 - length, length - 2)];
  const middleOf = (lot: Frame): Frame => lot.at(0, 0, -setBack, 0, isMirrored);
  const doorwayOf = (lot: Frame): Frame => middleOf(lot).at(doorX, 0, span);
  return {
    half: length + 2,
    depth: setBack + span + 2,
    doorway: doorwayOf,
    draw(lot, random) {
      const frame = middleOf(lot);
      const { joinery, stone } = materials;
      frame.fill(-length, -1, -span, length, -1, span, 'terracotta');
      flatRoom(frame, length, span, materials);
      for (const { frame: wall, last } of frame.facades(-length, -span, length, span))
        for (let x = 0; x < last; x++) wall.found(x, 0, 0, stone.footing);

      const upper = frame.at(length - 2, 4, 0);
      if (top === 'room') {
        const isDomed = random.next() < 0.4;
        flatRoom(upper, 2, span, materials);
        const way = upper.at(-2, 0, 0, 1);
        door(way, 0, 0, joinery);
        way.set(0, 1, 1, 'air');
        flatWindows(upper, 2, span, materials);
        furnish(upper.at(0, 0, 0, 1), span, 2, materials, true, random);
        if (isDomed) dome(upper.at(0, 4, 0), 2.4, oneOf(random, ...DOME_TILES));
      } else if (top === 'dome')
        frame.set(length - 2, 4 + dome(upper, 2.9, oneOf(random, ...DOME_TILES)), 0, 'lantern');
      else {
        awning(upper, -1, 1 - span, 1, 1, materials);
        upper.set(0, 2, 0, HANGING_LANTERN);
        upper.set(0, 0, 2, leaves('oak'));
      }
      frame.post(1 - length, 1 - span, 0, 3, 'ladder[facing=east]');
      frame.set(-length, 5, span, 'lantern');

      const doorway = doorwayOf(lot);
      door(doorway, 0, 0, joinery);
      doorway.fill(-1, 0, 1, 1, 1, 2, 'air');
      doorway.set(0, 2, 0, 'chiseled_sandstone');
      awning(doorway, -2, 1, 2, 2, materials);
      for (const x of [-2, 2]) doorway.post(x, 1, 0, 2, '');
      doorway.set(1, 2, 1, HANGING_LANTERN);
      doorway.set(-2, 0, 1, oneOf(random, 'hay_block', leaves('oak'), board(joinery, 'south')));
      flatWindows(frame, length, span, materials);
      furnish(frame, length, span, materials, top !== 'room', random);
    },
  };
}
