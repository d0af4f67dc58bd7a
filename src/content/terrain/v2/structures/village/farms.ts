import type { Random } from '../../../../../core/random';
import { HANGING_LANTERN, leaves, oneOf, slab } from '../drawing/blocks';
import type { Frame } from '../drawing/frame';
import type { Building } from './lots';
import type { Style } from './styles';

const CROPS = [
  ['wheat[age=7]'],
  ['wheat[age=7]', 'wheat[age=7]', 'wheat[age=6]'],
  ['carrots[age=7]'],
  ['potatoes[age=7]'],
  ['beetroots[age=3]'],
];
/** A strip is this wide, with the ditch beside it. */
const STRIP = 6;

function scarecrow(frame: Frame, wood: string): void {
  frame.set(0, -1, 0, 'coarse_dirt');
  frame.set(0, 0, 0, `${wood}_fence`);
  frame.fill(-1, 1, 0, 1, 1, 0, `${wood}_fence`);
  frame.set(0, 1, 0, 'hay_block');
  frame.set(0, 2, 0, 'pumpkin');
}

/** Strips of crops between ditches, in a hedge or a fence. It lies on the land as that is. The origin is its middle. */
export function field(frame: Frame, half: number, depth: number, style: Style, random: Random): void {
  const border = style.isArid
    ? 'mud_brick_wall'
    : oneOf(random, leaves('oak'), `${style.wood}_fence`, 'cobblestone_wall');
  let crop = CROPS[0];
  for (let x = -half; x <= half; x++) {
    const isDitch = (x + half) % STRIP === 0 && Math.abs(x) < half;
    if (isDitch) crop = oneOf(random, ...CROPS.filter((other) => other !== crop));
    for (let z = -depth; z <= depth; z++) {
      const spot = frame.at(x, frame.floorAt(x, z), z);
      if (Math.abs(x) === half || Math.abs(z) === depth) {
        const isGap = Math.abs(x - 2) < 1;
        if (!isGap) spot.set(0, 0, 0, border);
        if (Math.abs(x) === half && Math.abs(z) === depth) spot.set(0, 0, 0, `${style.wood}_log`);
        if (x === half && z === depth) spot.set(0, 1, 0, 'lantern');
        spot.set(0, -1, 0, isGap ? 'dirt_path' : style.isArid ? 'packed_mud' : 'grass_block');
      } else if (isDitch) {
        // Water would run out where the land falls.
        spot.set(0, -1, 0, spot.around().every((side) => side.floorAt(0, 1) >= 0) ? 'water' : 'coarse_dirt');
        spot.set(0, -2, 0, 'dirt');
      } else {
        spot.set(0, -1, 0, 'farmland[moisture=7]');
        spot.set(0, 0, 0, crop);
      }
    }
  }
  if (random.next() < 0.6) scarecrow(frame.at(3 - half, frame.floorAt(3 - half, 0), 0), style.wood);
}

/** A paddock with a shelter and a trough. Nothing stands near enough to its fence to be climbed over it from. */
export function pen(style: Style, random: Random): Building {
  const [half, depth] = [random.integer(6, 7), random.integer(11, 13)];
  const { wood } = style;
  return {
    half: half + 1,
    depth: depth + 2,
    doorway: (lot) => lot.at(0, 0, -1),
    draw(lot, random) {
      const frame = lot.at(0, 0, -1);
      frame.fill(-half, -1, -depth, half, -1, 0, [
        'grass_block',
        'grass_block',
        'grass_block',
        'grass_block',
        'grass_block',
        'coarse_dirt',
      ]);
      for (const { frame: side, last } of frame.facades(-half, -depth, half, 0))
        side.fill(0, 0, 0, last, 0, 0, `${wood}_fence`);
      frame.set(0, 0, 0, `${wood}_fence_gate[facing=south]`);
      for (const x of [-1, 1]) frame.set(x, 1, 0, x > 0 ? 'lantern' : `${wood}_fence`);
      const shelter = frame.at(random.integer(-2, 2), 0, 1 - depth);
      for (const x of [-2, 2]) for (const z of [-1, 2]) shelter.post(x, z, 0, z < 0 ? 2 : 3, `${wood}_log`);
      for (let z = -2; z <= 3; z++) {
        const halfSteps = Math.min(z + 7, 9);
        shelter.fill(
          -3,
          halfSteps >> 1,
          z,
          3,
          halfSteps >> 1,
          z,
          slab('dark_oak_planks', halfSteps & 1 ? 'top' : 'bottom'),
        );
      }
      shelter.fill(-2, 4, 2, 2, 4, 2, 'dark_oak_planks');
      shelter.set(0, 3, 2, HANGING_LANTERN);
      shelter.fill(-1, 0, 2, 0, 0, 2, 'hay_block[axis=x]');
      frame.fill(half - 3, -1, -3, half - 2, -1, -3, 'water');
      frame.fill(half - 3, -2, -3, half - 2, -2, -3, 'dirt');
    },
  };
}
