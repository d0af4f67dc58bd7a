// A mine above the ground: the frame over its shaft, the winding house, and the track to the spoil heap.
import type { Vec3 } from '../../../../../core/coordinates';
import type { Random } from '../../../../../core/random';
import { corbel, HANGING_LANTERN, mix, oneOf, slab, stairs, wall } from '../../structures/drawing/blocks';
import { COMPASS, type Frame } from '../../structures/drawing/frame';
import { type Masonry, masonryOf } from '../../structures/drawing/masonry';
import { disc, door, pyramid } from '../../structures/drawing/shapes';
import { railJoining, WAYS } from './track';

const YARD = mix({ coarse_dirt: 4, gravel: 2, dirt_path: 2, cobblestone: 1 });
const SPOIL = mix({ gravel: 7, cobblestone: 3, tuff: 4, andesite: 2, coal_ore: 1 });
const WHEEL_RADIUS = 3;
const HEAP = { x: 15, z: 5, radius: 8.5 };

/** Four legs that step inward halfway up, tied by braced girts. */
function tower(frame: Frame, deck: number, { wood, trim }: Masonry): void {
  const [log, planks] = [`${wood}_log`, `${wood}_planks`];
  const waist = deck >> 1;
  for (const side of frame.around()) {
    side.found(3, 3, 0, trim);
    side.post(3, 3, 1, waist, log);
    side.set(3, waist + 1, 3, 'lantern');
    side.post(2, 2, waist, deck - 1, log);
    for (const [y, half] of [
      [waist, 3],
      [deck - 1, 2],
    ]) {
      side.fill(1 - half, y, half, half - 1, y, half, `stripped_${wood}_log[axis=x]`);
      side.set(half - 1, y - 1, half, corbel(planks, 'east'));
      side.set(1 - half, y - 1, half, corbel(planks, 'west'));
    }
    const tie = (waist + deck) >> 1;
    side.fill(-1, tie, 2, 1, tie, 2, `${wood}_fence`);
    side.set(0, waist - 1, 3, HANGING_LANTERN);
    side.fill(-2, deck, 3, 3, deck, 3, slab(planks, 'top'));
    side.fill(-1, deck, 1, 2, deck, 2, planks);
    side.fill(-2, deck + 1, 3, 3, deck + 1, 3, `${wood}_fence`);
    side.set(3, deck, 3, planks);
    side.set(3, deck - 1, 3, HANGING_LANTERN);
    side.set(3, deck + 2, 3, 'lantern');
  }
  // The stays take the pull of the rope.
  for (const x of [-2, 2]) {
    for (let y = deck - 2; y >= 0; y--) {
      const z = -3 - Math.floor(((deck - 1 - y) * 6.9) / deck);
      frame.post(x, z, y, y + 1, log);
      if (y === 0) frame.found(x, z, 0, trim);
    }
  }
}

/** The rope goes from the shaft over the wheel, and down to a drum. */
function wheel(frame: Frame, deck: number, { wood }: Masonry): void {
  const hub = deck + WHEEL_RADIUS + 1;
  for (const { x: z, z: y, isRim } of disc(WHEEL_RADIUS + 0.4)) {
    const isSpoke = z === 0 || y === 0;
    if (isRim || isSpoke) frame.set(0, hub + y, z - WHEEL_RADIUS, isRim ? 'deepslate_tiles' : wall('deepslate_tiles'));
  }
  frame.fill(-1, hub, -WHEEL_RADIUS, 1, hub, -WHEEL_RADIUS, `stripped_${wood}_log[axis=x]`);
  for (const x of [-1, 1]) {
    frame.post(x, -WHEEL_RADIUS, deck, hub - 1, `${wood}_log`);
    frame.set(x, hub + 1, -WHEEL_RADIUS, 'lantern');
  }
  for (const z of [0, -2 * WHEEL_RADIUS]) frame.post(0, z, 0, hub - 2, 'iron_chain');
  frame.fill(-1, 0, -2 * WHEEL_RADIUS, 1, 0, -2 * WHEEL_RADIUS, `stripped_${wood}_log[axis=x]`);
}

/** Some frames have a roof in place of a bare wheel, with a windlass under it. */
function cabin(frame: Frame, deck: number, { wood }: Masonry, roofing: string): void {
  for (const side of frame.around()) side.post(2, 2, deck + 1, deck + 3, `${wood}_log`);
  frame.fill(-2, deck + 3, 0, 2, deck + 3, 0, `stripped_${wood}_log[axis=x]`);
  frame.post(0, 0, 0, deck + 2, 'iron_chain');
  pyramid(frame.at(0, deck + 4, 0), 3, 1, roofing);
}

/** Its door is at the frame's origin, and its ridge runs along x. */
function windingHouse(frame: Frame, half: number, { wood, footing, walling }: Masonry, roofing: string): void {
  frame.fill(-half, -1, -6, half, -1, 0, footing);
  frame.fill(1 - half, 0, -5, half - 1, 3, -1, 'air');
  for (const { frame: side, last } of frame.facades(-half, -6, half, 0)) {
    for (let x = 1; x < last; x++) {
      side.found(x, 0, 0, footing);
      side.post(x, 0, 1, 3, walling);
      if (x === 2 || x === last - 2) side.post(x, 0, 1, 2, 'glass_pane');
    }
    side.found(0, 0, 3, `${wood}_log`);
  }
  for (let rise = 0; rise < 4; rise++) {
    frame.fill(-half, 4 + rise, rise - 6, half, 4 + rise, -rise, `${wood}_planks`);
    frame.fill(-half - 1, 3 + rise, 1 - rise, half + 1, 3 + rise, 1 - rise, stairs(roofing, 'north'));
    frame.fill(-half - 1, 3 + rise, rise - 7, half + 1, 3 + rise, rise - 7, stairs(roofing, 'south'));
    frame.fill(-half, 4 + rise, rise - 6, half, 4 + rise, rise - 6, '');
    frame.fill(-half, 4 + rise, -rise, half, 4 + rise, -rise, '');
  }
  frame.fill(-half - 1, 7, -3, half + 1, 7, -3, slab(roofing));
  door(frame, 0, 0, wood);
  for (const x of [-1, 1]) frame.set(x, 2, 1, 'wall_torch[facing=south]');
  for (const x of [2 - half, half - 2]) frame.set(x, 3, -3, HANGING_LANTERN);
  frame.set(1 - half, 0, -3, 'campfire');
  frame.fill(half - 1, 0, -5, half - 1, 0, -4, 'barrel[facing=up]');
  frame.set(0, 0, -5, 'crafting_table');

  for (const z of [-4, -2]) frame.found(-half - 1, z, 2, 'bricks');
  frame.found(-half - 1, -3, 11, 'bricks');
  frame.set(-half - 1, 12, -3, 'campfire');
}

/** A frame turns no rail's shape, so the shapes are found from where the rails lie in the world. */
function layTrack(frame: Frame, cells: Vec3[]): void {
  const placed = cells.map((cell) => frame.toWorld(...cell));
  placed.forEach(([x, y, z], index) => {
    const wayTo = (other?: Vec3): number =>
      WAYS.findIndex(([east, south]) => other?.[0] === x + east && other[2] === z + south);
    const [back, on] = [wayTo(placed[index - 1]), wayTo(placed[index + 1])];
    const ways = (back < 0 ? 0 : 1 << back) | (on < 0 ? 0 : 1 << on);
    const rises = on >= 0 && placed[index + 1][1] > y;
    frame.set(...cells[index], rises ? `rail[shape=ascending_${COMPASS[on]}]` : railJoining(ways));
  });
}

/** The track climbs a trestle to tip its spoil. */
function spoilHeap(frame: Frame, top: number, { wood }: Masonry): void {
  for (const { x: u, z: v } of disc(HEAP.radius)) {
    const [x, z] = [HEAP.x + u, HEAP.z + v];
    const floor = frame.floorAt(x, z);
    const share = 1 - Math.sqrt(u * u + v * v) / HEAP.radius - 0.12 * frame.roll(x, 0, z);
    if (share > 0 && !frame.pillar(x, z).isWet)
      frame.found(
        x,
        z,
        Math.min(floor + Math.round(Math.max(top + 1 - floor, 2) * share), Math.max(top, floor)) - 1,
        SPOIL,
      );
  }
  const cells: Vec3[] = [
    [0, 0, 2],
    [0, 0, 3],
    [0, 0, 4],
  ];
  for (let x = 0; x <= HEAP.x; x++) cells.push([x, Math.min(Math.max(x - 4, 0), top), HEAP.z]);
  for (const [x, y, z] of cells.slice(1)) {
    frame.post(x, z, y, Math.max(top, frame.floorAt(x, z), y + 2), 'air');
    frame.set(x, y - 1, z, `${wood}_planks`);
    if (y > 1) frame.add(x, y - 2, z, x - 4 <= top ? corbel(`${wood}_planks`, 'east') : '');
    if (y < 2 || x % 3 !== 0) continue;
    for (const side of [-1, 1]) frame.found(x, z + side, y - 1, `${wood}_log`);
    if (x % 6 === 3 && !frame.has(x, y + 1, z + 1) && frame.floorAt(x, z + 1) <= y) frame.set(x, y, z + 1, 'lantern');
  }
  layTrack(frame, cells);
}

function yard(frame: Frame, { wood }: Masonry, random: Random): void {
  for (const { x, z } of disc(11)) {
    const isWorn = frame.roll(x, 0, z) * 70 > x * x + z * z - 45;
    if (isWorn && Math.max(Math.abs(x), Math.abs(z)) > 2 && !frame.pillar(x, z).isWet)
      frame.set(x, frame.floorAt(x, z) - 1, z, YARD);
  }
  frame.fill(-18, -1, 0, -6, -1, 1, YARD);
  frame.fill(-2, 0, -2, 2, 2, 2, 'air');
  for (let row = 0; row < 3; row++)
    frame.fill(-8, row >> 1, -3 + (row & 1), -5, row >> 1, -3 + (row & 1), `${wood}_log[axis=x]`);
  const ore = oneOf(random, 'gold_ore', 'iron_ore', 'coal_ore');
  for (const [x, y, z] of [
    [-6, 0, 4],
    [-7, 0, 4],
    [-6, 0, 5],
    [-7, 0, 3],
    [-7, 1, 4],
  ])
    frame.set(x, y, z, [ore, ore, 'cobblestone']);
  for (const [x, y, z] of [
    [5, 0, -1],
    [5, 0, -2],
    [6, 0, -2],
    [5, 1, -2],
  ])
    frame.set(x, y, z, 'barrel[facing=up]');
  frame.post(-11, 3, 0, 2, `${wood}_fence`);
  frame.set(-11, 3, 3, 'lantern');
}

export function drawHeadframe(site: Frame, random: Random): void {
  // A visitor sees it from the side, with the spoil heap behind.
  const frame = random.next() < 0.5 ? site.at(0, 0, 0, 3) : site.at(0, 0, 0, 1, true);
  const { place } = frame.plan;
  const stone = masonryOf(place);
  const roofing = oneOf(random, 'dark_oak_planks', 'deepslate_tiles', 'bricks');
  const deck = place.height - 8;
  frame.level(-3, -15, 3, 3, 6, 4);
  frame.level(-16, 0, 0, 1, 6, 3);
  yard(frame, stone, random);
  tower(frame, deck, stone);
  if (random.next() < 0.7) wheel(frame, deck, stone);
  else cabin(frame, deck, stone, roofing);
  windingHouse(frame.at(0, 0, -12), random.integer(4, 5), stone, roofing);
  spoilHeap(frame, random.integer(4, 6), stone);
}
