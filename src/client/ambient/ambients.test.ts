import { expect, test, vi } from 'vitest';
import { cellsIn, worldWith } from '../../../test/support/worlds';
import { AMBIENT_LIFE } from '../../content/ambient';
import { GULLS, SMALL_BIRDS } from '../../content/ambient/birds';
import { DUST } from '../../content/ambient/dust';
import { BUTTERFLIES, FIREFLIES } from '../../content/ambient/insects';
import { LEAVES, PETALS } from '../../content/ambient/shedding';
import { CRICKETS, GULL_CRIES, RUSH, SURF, WOOD_SONGS } from '../../content/ambient/songs';
import { formatState, parseState } from '../../engine/blocks/states';
import { readRecipe } from '../../engine/sound/read-recipe';
import { biomeNamed } from '../../engine/world/biomes';
import { copySection } from '../../engine/world/section';
import { createScene } from '../../render/scene';
import { HAS_QUADS } from '../../render/terrain/terrain-store';
import { NearbyWorld } from '../world/nearby-world';
import { Ambients } from './ambients';
import { Chorus } from './chorus';

const SOIL = ['grass_block', [-16, 3, -16], [31, 3, 31]];
const OPEN_AIR = { position: [8, 6, 8], skyLight: 15, isUnderRoof: false };
const crown = (leaves) => [leaves, [-12, 12, -12], [27, 13, 27]];

/** Sunhewn's own ambients round a camera in a built world. Far columns are drawn up to `sectionsAt`, and not copied. */
function open(boxes, { biome = 'forest', hours = 12, rain = 0, sectionsAt = () => 2 } = {}) {
  const world = worldWith([SOIL, ...boxes]);
  const nearby = new NearbyWorld(world.range);
  for (const column of world.columns()) nearby.add({ ...column, tints: column.tints.fill(160) });
  const scene = Object.assign(createScene(), { hours });
  scene.camera.position = [8, 6, 8];
  scene.weather.rain = rain;
  const column = (x, z) => ({ biome: biomeNamed(biome), traits: Array(sectionsAt(x, z)).fill(HAS_QUADS) });
  const setting = {
    ...{ scene, nearby, renderer: { store: { column } }, shape: { seaLevel: 4 }, staged: { hours: null } },
    ...{ slice: undefined, hasWildlife: true, events: { on() {} } },
  };
  const ambients = new Ambients(setting, AMBIENT_LIFE);
  // With a listener, what is only heard is placed too.
  ambients.sound(null);
  ambients.update(true);
  const areasOf = ({ particles }) =>
    ambients.batches.find(({ look }) => look?.size === particles.size && look.motion === particles.motion)?.areas ?? [];
  return { ambients, setting, nearby, areasOf };
}

const cellsOf = ({ box }) =>
  cellsIn(
    box.slice(0, 3),
    box.slice(3).map((end) => end - 1),
  );
const blocksIn = (nearby, areas) =>
  new Set(areas.flatMap(cellsOf).map((cell) => formatState(nearby.getBlock(...cell))));

/** What is played in two minutes. */
function listen({ ambients }, ear = OPEN_AIR) {
  const chorus = new Chorus();
  const heard = [];
  for (let tick = 0; tick < 2400; tick++)
    for (const placement of ambients.batches)
      chorus.advance(
        placement,
        tick / 20,
        () => ear,
        (sound, options) => heard.push({ sound, ...options }),
      );
  return heard;
}

test('leaves fall from trees that shed, in their colour, through air and no further than water', () => {
  const pond = ['water', [0, 4, 0], [15, 5, 15]];
  const { areasOf, nearby } = open([crown('oak_leaves'), pond]);
  const leaves = areasOf(LEAVES);
  expect(leaves.length).toBeGreaterThan(50);
  expect(leaves.every(({ box }) => box[4] === 12 && box[1] <= 6)).toBe(true);
  expect([...blocksIn(nearby, leaves)]).toEqual(['minecraft:air']);
  expect(areasOf(PETALS)).toEqual([]);
  const [{ color }] = open([crown('cherry_leaves')]).areasOf(PETALS);
  expect(color >> 16).toBeGreaterThan(((color >> 8) & 255) + 20);
  expect(open([crown('spruce_leaves')]).areasOf(LEAVES)).toEqual([]);
  expect(open([crown('oak_leaves')], { biome: 'autumn_wood' }).areasOf(LEAVES).length).toBeGreaterThan(
    leaves.length * 2,
  );
});

test.each([
  ['butterflies', BUTTERFLIES, 'poppy', 12, 0],
  ['fireflies', FIREFLIES, 'short_grass', 0, 12],
])('%s keep to their plants, their hours, dry weather and the open air', (_, kind, plant, hours, otherHours) => {
  const bed = [plant, [0, 4, 0], [15, 4, 15]];
  const { areasOf, nearby } = open([bed, ['stone', [7, 4, 0], [7, 9, 15]]], { hours });
  expect(areasOf(kind).length).toBeGreaterThan(0);
  expect(blocksIn(nearby, areasOf(kind))).not.toContain('minecraft:stone');
  expect(open([], { hours }).areasOf(kind)).toEqual([]);
  expect(open([bed, ['glass', [0, 9, 0], [15, 9, 15]]], { hours }).areasOf(kind)).toEqual([]);
  for (const other of [{ hours: otherHours }, { rain: 0.65 }, { biome: 'snowy_taiga' }])
    expect(open([bed], { hours, ...other }).areasOf(kind)).toEqual([]);
});

test('dust hangs in a room with a window, and not in a sealed one or in the open', () => {
  const room = [
    ['stone', [2, 4, 2], [10, 8, 10]],
    ['air', [3, 4, 3], [9, 7, 9]],
  ];
  const { areasOf, nearby } = open([...room, ['glass', [2, 5, 5], [2, 6, 7]]]);
  expect(areasOf(DUST).flatMap(cellsOf).length).toBeGreaterThan(100);
  expect([...blocksIn(nearby, areasOf(DUST))]).toEqual(['minecraft:air']);
  const raised = open([...room, ['glass', [2, 5, 5], [2, 6, 7]], ['stone', [3, 4, 3], [9, 4, 9]]]);
  expect(Math.min(...raised.areasOf(DUST).map(({ box }) => box[1]))).toBe(5);
  expect(open(room).areasOf(DUST)).toEqual([]);
});

test('flocks fly over the highest land that they cross, and gulls only by the sea', () => {
  const sectionsAt = (x, z) => 2 + ((x * 7 + z * 3) & 7);
  const { areasOf } = open([], { sectionsAt });
  expect(areasOf(SMALL_BIRDS).length).toBeGreaterThan(3);
  for (const { box } of areasOf(SMALL_BIRDS))
    for (const [x, , z] of cellsIn([box[0] / 16, 0, box[2] / 16], [box[3] / 16 - 1, 0, box[5] / 16 - 1]))
      expect(box[1]).toBeGreaterThan(sectionsAt(x, z) * 16);
  expect(areasOf(GULLS)).toEqual([]);
  const sea = open([], { biome: 'ocean' });
  expect([sea.areasOf(GULLS).length > 3, sea.areasOf(SMALL_BIRDS).length]).toEqual([true, 0]);
});

test('play comes to the areas that a still has at once, and follows an edit', () => {
  const { ambients, areasOf, nearby, setting } = open([crown('oak_leaves')]);
  const exact = areasOf(LEAVES);
  const play = () => Array.from({ length: 200 }, () => ambients.update(false));
  setting.hasWildlife = false;
  ambients.update(false);
  expect(setting.scene.particles).toBeNull();
  setting.hasWildlife = true;
  play();
  expect(areasOf(LEAVES)).toEqual(exact);
  const { revision } = ambients;
  play();
  expect(ambients.revision).toBe(revision);

  const value = copySection(nearby.section(0, 0, 0));
  value.palette = value.palette.map((state) => (state === parseState('oak_leaves') ? 0 : state));
  nearby.receive({ type: 'sectionsCopied', sections: [{ x: 0, z: 0, index: 0, value }] });
  play();
  expect(areasOf(LEAVES)).toEqual(exact.filter(({ box }) => box[0] >> 4 !== 0 || box[2] >> 4 !== 0));
  expect(areasOf(LEAVES).length).toBeLessThan(exact.length);
});

test('birds sing most at dawn, crickets at night, and neither in rain or for a player in a cellar', () => {
  const wood = [crown('oak_leaves'), ['short_grass', [-16, 4, -16], [31, 4, 31]]];
  const count = (heard, sounds) => heard.filter(({ sound }) => sounds.includes(sound)).length;
  const [dawn, noon, night] = [6, 12, 0].map((hours) => listen(open(wood, { hours })));
  expect(new Set(dawn.map(({ sound }) => sound)).size).toBeGreaterThan(2);
  expect(count(noon, WOOD_SONGS)).toBeGreaterThan(10);
  expect(count(dawn, WOOD_SONGS)).toBeGreaterThan(count(noon, WOOD_SONGS) * 2.5);
  expect([count(noon, CRICKETS), count(night, WOOD_SONGS)]).toEqual([0, 0]);
  expect(count(night, CRICKETS)).toBeCloseTo(200, -1);
  for (const hours of [6, 0]) expect(listen(open(wood, { hours, rain: 0.65 }))).toEqual([]);
  expect(listen(open(wood, { hours: 6 }), { ...OPEN_AIR, skyLight: 0, isUnderRoof: true })).toEqual([]);
});

test('a shore has surf and gulls, and a waterfall a rush', () => {
  const water = [['water', [0, 3, 0], [7, 3, 15]]];
  const soundsAt = (...given) => new Set(listen(open(...given)).map(({ sound }) => sound));
  const shore = soundsAt(water, { biome: 'ocean' });
  expect([shore.has(SURF), GULL_CRIES.some((cry) => shore.has(cry))]).toEqual([true, true]);
  expect([...soundsAt(water)]).toEqual([]);
  expect([...soundsAt([['water[level=8]', [4, 4, 4], [4, 9, 4]]])]).toEqual([RUSH]);
});

test('every song is a recipe that a game could play', async () => {
  const songs = Object.values(await import('../../content/ambient/songs')).flat();
  for (const song of songs.filter((it) => typeof it === 'object'))
    expect(readRecipe('song', song).level).toBeLessThanOrEqual(0.08);
});

const DOT = { motion: 'wander', speed: 1, size: 0.1 };

test.each([
  [{ areas: () => [] }, 'ambient needs particles or a sound'],
  [{ particles: DOT }, 'ambient.areas must be a function'],
  [{ areas: () => [], particles: { ...DOT, motion: 'orbit' } }, 'ambient.particles.motion must be one of'],
  [{ areas: () => [], particles: { ...DOT, wingbeats: 4 } }, 'ambient.particles.wingbeats needs a sprite'],
  [{ areas: () => [], particles: { ...DOT, sprite: { rows: ['##', '#'] } } }, 'sprite.rows[1] must be 2 characters'],
  [{ areas: () => [], particles: { ...DOT, sprite: { rows: ['r'] } } }, "sprite.colors['r'] must be a colour"],
])('a bad ambient is refused: %#', (ambient, message) => {
  expect(() => open([]).ambients.add(ambient, null)).toThrow(message);
});

test.each([
  [{ areas: () => [{ box: [0, 5, 0, 1, 4, 1] }] }, 'ambient.areas()[0].box must be a least corner'],
  [{ areas: () => [], amount: () => undefined }, 'ambient.amount() must be a number'],
])('one whose functions go wrong is reported once, and the rest go on: %#', (functions, message) => {
  const { ambients, areasOf } = open([crown('oak_leaves')]);
  const report = vi.fn();
  ambients.add({ ...functions, particles: DOT }, { report });
  ambients.update(true);
  ambients.update(true);
  expect(report.mock.calls).toEqual([[expect.objectContaining({ message: expect.stringContaining(message) })]]);
  expect(areasOf(LEAVES).length).toBeGreaterThan(0);
});
