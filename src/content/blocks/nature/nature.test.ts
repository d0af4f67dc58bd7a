import { expect, test } from 'vitest';
import { Face } from '../../../core/faces';
import { packLight } from '../../../core/light-value';
import { BAKED_STATES } from '../../../engine/blocks/baked-states';
import { Fluid } from '../../../engine/blocks/definition';
import { EMISSION, FLUID } from '../../../engine/blocks/state-tables';
import { parseState } from '../../../engine/blocks/states';
import { ART } from './art';
import { loadBlockSets } from '../../../engine/blocks/block-sets';

await loadBlockSets();

const baked = (state) => BAKED_STATES[parseState(state)];
const textures = (state) => [...new Set(baked(state).quads.map(({ texture }) => texture))].sort();
const sixteenths = (boxes) => boxes.map((box) => box.map((value) => value * 16));
const light = (state) => EMISSION[parseState(state)];

test('a crop shows the stage for its age', () => {
  const stages = [0, 1, 2, 3, 4, 5, 6, 7].map((age) => textures(`carrots[age=${age}]`)[0].at(-1));
  expect(stages.join('')).toBe('00112223');
  expect(textures('melon_stem[age=7]')).toEqual(['melon_stem#e0c71c']);
});

test('cocoa hangs by the log that it faces, and amethyst points away from its rock', () => {
  expect(sixteenths(baked('cocoa[age=0,facing=east]').collision)).toEqual([[11, 7, 6, 15, 12, 10]]);
  expect(sixteenths(baked('amethyst_cluster[facing=east]').collision)).toEqual([[0, 3, 3, 7, 13, 13]]);
  expect(sixteenths(baked('amethyst_cluster[facing=down]').collision)).toEqual([[3, 9, 3, 13, 16, 13]]);
});

test('lichen clings to the walls that are set, or to all if none is', () => {
  expect(sixteenths(baked('glow_lichen[up=true]').outline)).toEqual([[0, 15, 0, 16, 16, 16]]);
  expect(baked('glow_lichen[east=true,down=true]').quads.map(({ face }) => face)).toEqual([Face.west, Face.up]);
  expect([baked('glow_lichen').quads.length, baked('vine').quads.length]).toEqual([6, 5]);
});

test('a giant mushroom shows its flesh on a face that was cut', () => {
  const { quads } = baked('red_mushroom_block[west=false]');
  expect(quads.filter(({ texture }) => texture === 'mushroom_block_inside').map(({ face }) => face)).toEqual([
    Face.west,
  ]);
});

test('a dripleaf gives way as it tilts', () => {
  const tops = ['none', 'partial', 'full'].map(
    (tilt) => sixteenths(baked(`big_dripleaf[tilt=${tilt}]`).collision)[0]?.[4],
  );
  expect(tops).toEqual([15, 13, undefined]);
});

test('sea pickles sprout and shine only under water, and cave vines shine only in fruit', () => {
  const [wet, dry] = ['true', 'false'].map((waterlogged) => `sea_pickle[pickles=4,waterlogged=${waterlogged}]`);
  expect([light(wet), light(dry)]).toEqual([packLight(0, 13, 15, 12), 0]);
  expect(baked(wet).quads.length - baked(dry).quads.length).toBe(8);
  expect([light('cave_vines[berries=true]'), light('cave_vines')]).toEqual([packLight(0, 14, 14, 14), 0]);
});

test('a bubble column is only water', () => {
  expect(FLUID[parseState('bubble_column')]).toBe(Fluid.water);
  expect([baked('bubble_column').quads, baked('bubble_column').collision]).toEqual([[], []]);
});

test('every frame of every texture has only colours that a real surface could have', () => {
  const isUnreal = ({ color }) => color.some((level, offset) => offset % 4 < 3 && (level < 20 || level > 240));
  const unreal = Object.keys(ART.recipes).filter((name) => {
    const texture = ART.recipes[name]();
    return (texture.animation?.frames.map(({ picture }) => picture) ?? [texture]).some(isUnreal);
  });
  expect(unreal).toEqual([]);
});
