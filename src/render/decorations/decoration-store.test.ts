import { expect, test } from 'vitest';
import { parseState } from '../../engine/blocks/states';
import { readField } from '../../core/bit-layout';
import { DECORATION_TILES } from './decoration-atlas';
import { DECORATION_RECORD } from './decoration-record';
import { DECORATION_QUADS, DecorationStore } from './decoration-store';
import { loadBlockSets } from '../../engine/blocks/block-sets';

await loadBlockSets();

const ignoring = new Proxy({}, { get: () => () => {} });
const createStore = () => new DecorationStore({ gl: ignoring, state: ignoring });
const SIGN = parseState('oak_sign');

function sign(cell, text, light = 0) {
  const side = { lines: Array(4).fill([{ text }]), dye: 'black', glows: false };
  return { cell, state: SIGN, light, kind: 'sign', json: JSON.stringify({ kind: 'sign', front: side, back: side }) };
}

function addSection(store, x, cells, slot = x) {
  const section = { position: [x, 0, 0], decorations: [] };
  store.add(section, slot, cells);
  return section;
}

const signs = (count, textAt) => Array.from({ length: count }, (_, cell) => sign(cell, textAt(cell)));
const shownIn = ({ decorations }) => decorations.filter(({ shown }) => shown).length;

test('builds the nearest first, and stops when its time is up', () => {
  const store = createStore();
  const { decorations } = addSection(store, 0, signs(3, String));
  expect(store.build([15, 0, 0], 0)).toBe(true);
  expect(decorations.map(({ shown }) => Boolean(shown))).toEqual([false, false, true]);
  expect(store.build([15, 0, 0], Infinity)).toBe(false);
  expect(store.quadCount).toBe(24);
});

test.each([
  ['quads', 1200, () => 'H'.repeat(15), DECORATION_QUADS / 120],
  // Ten new characters to a sign.
  [
    'tiles',
    900,
    (at) => String.fromCodePoint(...Array.from({ length: 10 }, (_, more) => 0x4e00 + at * 10 + more)),
    DECORATION_TILES / 10,
  ],
])('when %s run out, those near the eye are shown, wherever it goes', (_, count, textAt, room) => {
  const store = createStore();
  const [west, east] = [0, 9].map((x, half) =>
    addSection(
      store,
      x,
      signs(count, (cell) => textAt(half * count + cell)),
    ),
  );
  store.build([0, 0, 0], Infinity);
  expect([shownIn(west), shownIn(east)]).toEqual([count, Math.floor(room) - count]);
  store.build([160, 0, 0], Infinity);
  expect(shownIn(east)).toBe(count);
  for (const section of [west, east]) store.remove(section);
  store.build([0, 0, 0], 0);
  expect(store.quadCount).toBe(0);
});

test('a section that is meshed again keeps its unchanged signs on show, in their new light', () => {
  const store = createStore();
  const before = addSection(store, 0, [sign(0, 'a'), sign(1, 'b'), sign(2, 'c')]);
  store.build([0, 0, 0], Infinity);
  store.remove(before);
  const after = addSection(store, 0, [sign(0, 'a', 7), sign(1, 'changed')], 5);
  const [kept, changed] = after.decorations.map(({ shown }) => shown);
  const { light, slot } = DECORATION_RECORD;
  const fieldOf = (field) => readField(store.records.words, kept.start * 4, field);
  expect([fieldOf(light), fieldOf(slot), changed]).toEqual([7, 5, null]);
  store.build([0, 0, 0], Infinity);
  expect(store.quadCount).toBe(8 * 'achanged'.length);
});
