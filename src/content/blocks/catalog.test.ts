import { expect, test } from 'vitest';
import { allStates } from '../../../test/support/blocks';
import { FACE_COUNT } from '../../core/faces';
import { paintTexture } from '../../engine/blocks/textures';
import { placeOnFace } from '../../engine/blocks/bake';
import { BAKED_STATES } from '../../engine/blocks/baked-states';
import {
  blockNamed,
  endOf,
  FIRST_FOREIGN_STATE,
  FIRST_GAME_STATE,
  isBlockName,
  registeredBlocks,
} from '../../engine/blocks/state-registry';
import { COVERED_FACES } from '../../engine/blocks/state-tables';
import { formatState, parseState } from '../../engine/blocks/states';
import { readBlockTable } from './block-table';
import { LATER_RELEASES } from './later-releases';
import { BLOCK_SETS, blockSetNamed } from './catalog';
import { BLOCK_ART } from './art-catalog';

const states = await allStates();
const table = readBlockTable();
const namesOf = (found) => [...new Set(found.map(({ block }) => block.name))];

test("the blocks are exactly Minecraft's, each defined once", () => {
  const names = registeredBlocks().flatMap(({ name }) => (name.includes(':') ? [] : name));
  expect(names.filter((name, place) => !table.has(name) || names.indexOf(name) !== place)).toEqual([]);
  expect([...table.keys()].filter((name) => !isBlockName(name))).toEqual([]);
});

test('there are as many blocks and states as in each of the later releases, and none has a foreign id', () => {
  const added = LATER_RELEASES.map(({ name, blocks }) => [
    name,
    Object.keys(blocks).length,
    states.filter(({ block }) => block.name in blocks).length,
  ]);
  expect(added).toEqual([
    ['26.2', 28, 2493],
    ['26.3', 90, 3357],
  ]);
  expect([table.size, states.length]).toEqual([1286, 35_723]);
  expect(states.at(-1).id).toBeLessThan(FIRST_FOREIGN_STATE);
});

test.each([
  'potent_sulfur[potent_sulfur_state=dry]',
  'shelf_mushroom[age=0,facing=north]',
  'sulfur_spike[thickness=tip,vertical_direction=up,waterlogged=false]',
  'straw_bed[facing=north,occupied=false,part=foot]',
  'red_wool_slab[type=bottom,waterlogged=false]',
])('a bare name means %s', (state) => {
  expect(formatState(parseState(state.split('[')[0]))).toBe(`minecraft:${state}`);
});

test("every block has Minecraft's properties, values and defaults", () => {
  const described = (properties = {}) =>
    Object.entries(properties)
      .map(([key, [usual, ...rest]]) => `${key}=${usual}|${rest.sort().join('|')}`)
      .sort()
      .join();
  const differing = registeredBlocks().filter(
    ({ name, properties }) => described(properties) !== described(table.get(name)),
  );
  expect(differing.map(({ name }) => name)).toEqual([]);
});

test('every texture is painted, and one on an opaque face has no hole where that face shows it', () => {
  const problems = new Set();
  const seen = new Set();
  for (const { id, block } of states) {
    for (const { texture, layer = block.layer ?? 'opaque', corners } of BAKED_STATES[id].quads) {
      const [us, vs] = [0, 1].map((axis) => corners.map(({ uv }) => uv[axis] * 16));
      const [left, top, right, bottom] = [Math.min(...us), Math.min(...vs), Math.max(...us), Math.max(...vs)];
      const key = [texture, layer, left, top, right, bottom].join();
      if (seen.has(key)) continue;
      seen.add(key);
      const color = paintTexture(texture.split('#')[0])?.color;
      if (!color) problems.add(`${block.name} lacks ${texture}`);
      if (left < 0 || top < 0 || right > 16 || bottom > 16) problems.add(`${block.name} reads outside ${texture}`);
      for (let y = Math.floor(top); color && layer === 'opaque' && y < bottom; y++) {
        for (let x = Math.floor(left); x < right; x++)
          if (color[(y * 16 + x) * 4 + 3] < 255) problems.add(`${block.name} shows a hole in ${texture}`);
      }
    }
  }
  expect([...problems]).toEqual([]);
});

test('a block that hides its neighbour’s face is really closed on that side', () => {
  const isClosedAt = (quads, face, point) =>
    quads.some(({ corners, onBoundary, face: facing }) => {
      if (!onBoundary || facing !== face) return false;
      const [low, , high] = corners.map(({ position }) => placeOnFace(position, face));
      return point.every((at, axis) => at > low[axis] && at < high[axis]);
    });
  const points = [0.03, 0.47, 0.97].flatMap((right) => [0.03, 0.47, 0.97].map((up) => [right, up]));
  const leaky = states.filter(({ id }) =>
    Array.from({ length: FACE_COUNT }, (_, face) => face).some(
      (face) =>
        (COVERED_FACES[id] >> face) & 1 && !points.every((point) => isClosedAt(BAKED_STATES[id].quads, face, point)),
    ),
  );
  expect(namesOf(leaky)).toEqual([]);
});

test('only what Minecraft does not draw is invisible', () => {
  const invisible = states.filter(({ id, properties }) => {
    const hasNoSides = ['north', 'east', 'south', 'west', 'up'].every((side) => properties[side] === 'false');
    return BAKED_STATES[id].quads.length === 0 && !hasNoSides;
  });
  expect(
    namesOf(invisible).sort(),
    invisible
      .slice(-3)
      .map(({ id }) => formatState(id))
      .join(),
  ).toEqual(['air', 'barrier', 'bubble_column', 'cave_air', 'light', 'moving_piston', 'structure_void', 'void_air']);
});

test('each set shows only its own textures, and those of the sets that it requires', async () => {
  const missing = [];
  for (const set of BLOCK_SETS) {
    const names = new Set([set.name]);
    for (const name of names) for (const other of blockSetNamed(name).requires) names.add(other);
    const arts = await Promise.all([...names].map((name) => BLOCK_ART[name]()));
    const painted = new Set(arts.flatMap(({ ART }) => Object.keys(ART.recipes)));
    const own = states.filter(({ id }) => id >= set.firstState && id < endOf(set));
    const shown = new Set(own.flatMap(({ id }) => BAKED_STATES[id].quads.map(({ texture }) => texture.split('#')[0])));
    for (const texture of shown)
      if (!painted.has(texture) && !(texture.includes('=') && set.name === 'furnishings'))
        missing.push(`${set.name}: ${texture}`);
  }
  expect(missing).toEqual([]);
});

test('the sets leave the ids of games free', () => {
  expect(endOf(BLOCK_SETS.at(-1))).toBeLessThanOrEqual(FIRST_GAME_STATE);
});

test('no two sets paint one texture, so the order in which they load changes no picture', async () => {
  const arts = await Promise.all(Object.values(BLOCK_ART).map((load) => load()));
  const names = arts.flatMap(({ ART }) => Object.keys(ART.recipes));
  expect(names.filter((name, place) => names.indexOf(name) !== place)).toEqual([]);
});

test.each(
  Object.entries({
    stone:
      'iron_ore sandstone_stairs nether_brick_fence potted_fern ender_chest fire_coral red_concrete_slab coal_block',
    wood: 'oak_slab dark_oak_fence_gate cherry_door ladder wall_torch copper_torch loom poplar_shelf oak_button red_banner',
    metal: 'iron_bars iron_door cut_copper_slab lantern copper_chest water_cauldron bell rail',
    glass: 'glass_pane packed_ice glowstone',
    grass: 'grass_block cornflower lily_pad kelp_plant carrots melon_stem shelf_mushroom poplar_sapling',
    leaves: 'oak_leaves red_poplar_leaves straw_bed vine',
    dirt: 'coarse_dirt mud slime_block',
    sand: 'red_sand suspicious_sand',
    wool: 'light_blue_wool red_candle_cake white_wool_stairs',
    water: 'water',
    null: 'air cave_air',
  }),
)('these sound of %s', (expected, names) => {
  for (const name of names.split(' ')) {
    const { sound = 'stone' } = blockNamed(name);
    expect(String(sound), name).toBe(expected);
  }
});
