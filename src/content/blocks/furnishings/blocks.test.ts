import { expect, test } from 'vitest';
import { Face } from '../../../core/faces';
import { paintTexture } from '../../../engine/blocks/textures';
import { BAKED_STATES } from '../../../engine/blocks/baked-states';
import { COVERED_QUARTERS, EMISSION } from '../../../engine/blocks/state-tables';
import { parseState } from '../../../engine/blocks/states';
import { SHEET_CUTS } from './art/cuts';
import { loadBlockSets } from '../../../engine/blocks/block-sets';

await loadBlockSets();

const baked = (state) => BAKED_STATES[parseState(state)];
const collision = (state) => baked(state).collision.map((box) => box.map((value) => value * 16));
const facesWith = (state, ending) =>
  baked(state)
    .quads.filter(({ texture }) => texture.endsWith(ending))
    .map(({ face }) => face);

test('the halves of a double chest reach toward each other', () => {
  expect(collision('chest[facing=north,type=left]')).toEqual([[1, 0, 1, 16, 14, 15]]);
  expect(collision('chest[facing=north,type=right]')).toEqual([[0, 0, 1, 15, 14, 15]]);
  expect(facesWith('waxed_copper_chest[facing=west]', 'front')).toEqual([Face.west]);
});

test('a bed has its legs at its ends', () => {
  const legs = (part) =>
    collision(`red_bed[facing=east,part=${part}]`)
      .slice(1)
      .map(([west]) => west);
  expect([legs('head'), legs('foot')]).toEqual([
    [13, 13],
    [0, 0],
  ]);
});

test('a head faces north at rotation 0, and away from its wall', () => {
  expect(facesWith('dragon_head[rotation=0]', 'front')).toEqual([Face.north]);
  expect(facesWith('dragon_wall_head[facing=east]', 'front')).toEqual([Face.east]);
  expect(collision('zombie_wall_head[facing=east]')).toEqual([[0, 4, 4, 8, 12, 12]]);
});

test('a shulker box has its lid where it faces', () => {
  for (const facing in Face) expect(facesWith(`shulker_box[facing=${facing}]`, 'top')).toEqual([Face[facing]]);
});

test('a chiseled bookshelf numbers its slots as they are read', () => {
  const { quads } = baked('chiseled_bookshelf[facing=south,slot_3_occupied=true]');
  expect(quads.filter(({ texture }) => texture.endsWith('occupied')).map(({ corners }) => corners[0].position)).toEqual(
    [[0, 0, 1]],
  );
});

test('signs and banners are walked through and hide no wall', () => {
  for (const state of ['oak_sign', 'oak_wall_sign', 'oak_hanging_sign', 'red_banner', 'red_wall_banner']) {
    expect([collision(state), COVERED_QUARTERS[parseState(state)]], state).toEqual([[], 0]);
  }
  expect(collision('oak_wall_hanging_sign[facing=east]')).toEqual([[6, 14, 0, 10, 16, 16]]);
});

test('of the chests, only the ender chest shines', () => {
  expect(['chest', 'ender_chest'].map((name) => EMISSION[parseState(name)] > 0)).toEqual([false, true]);
});

test('every cut fills part of a painted tile from within its sheet', () => {
  for (const [tile, cuts] of Object.entries(SHEET_CUTS)) {
    expect(paintTexture(tile), tile).toBeDefined();
    for (const { from, to, sheetWidth } of cuts) {
      const isWithin = (edges, size) => edges.every((edge) => Number.isInteger(edge) && edge >= 0 && edge <= size);
      expect(isWithin(from, sheetWidth) && isWithin(to, 16) && to[0] < to[2] && to[1] < to[3], tile).toBe(true);
    }
  }
});

test('a chest’s front is cut from its sheet upside down, lid over box', () => {
  expect(SHEET_CUTS.chest_single_front.map(({ from, to }) => [...from, ...to].join(' '))).toEqual([
    '56 43 42 33 1 6 15 16',
    '56 19 42 14 1 2 15 7',
  ]);
});
