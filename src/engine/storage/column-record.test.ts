import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allStates } from '../../../test/support/blocks';
import { columnOf } from '../../../test/support/worlds';
import { InputError } from '../../core/input-error';
import { hash3 } from '../../core/random';
import { UNCHANGED } from '../world/column-edits';
import { packBiomes } from '../world/column-extras';
import { encodeColumn } from './column-record';
import { seal } from './envelope';
import { decodeColumn } from './read-column';

const states = await allStates();
const RANGE = { minSection: -1, sectionCount: 3 };
// A uniform section, one with byte indices, and one with more kinds than a byte can tell apart.
const { sections } = columnOf(
  -3,
  7,
  RANGE,
  (x, y, z) => states[y < 0 ? 1 : (hash3(1, x, y, z) >>> 0) % (y < 16 ? 5 : 400)].id,
);
const tagged = (id, position) => ({ position, id, dataVersion: 3465, nbt: Uint8Array.of(0) });
const EDITS = {
  sections: new Map(
    sections.map(({ palette, indices }, index) => [
      index - 1,
      { palette: palette.map((state) => (state === states[2].id ? UNCHANGED : state)), indices },
    ]),
  ),
  blockEntities: [tagged('minecraft:chest', [-47, -3, 113])],
  pasted: {
    entities: [tagged('minecraft:cat', [-46.5, 2.25, 113.5])],
    biomes: new Map([[4, packBiomes((x) => (x < 3 ? 'terralith:yosemite' : ''))]]),
  },
};
const ACTIVITY = {
  ticks: [{ position: [-47, -3, 113], delay: 4 }],
};
const STORED = encodeColumn(-3, 7, EDITS, ACTIVITY);

test('a column reads back as it was written', () => {
  expect(decodeColumn(STORED)).toEqual({ edits: EDITS, activity: ACTIVITY, falling: [] });
});

test('any flipped bit, and any cut, is found', () => {
  fc.assert(
    fc.property(fc.oneof(fc.nat(19), fc.nat(STORED.bytes.length - 1)), fc.nat(7), (at, bit) => {
      const flipped = STORED.bytes.with(at, STORED.bytes[at] ^ (1 << bit));
      for (const bytes of [flipped, STORED.bytes.subarray(0, at)])
        expect(() => decodeColumn({ ...STORED, bytes })).toThrow(InputError);
    }),
    { seed: 8, numRuns: 200 },
  );
});

test('nonsense under a true checksum is refused, or reads as some column, and never crashes', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 400 }), fc.nat(255), (at, value) => {
      const bytes = seal('SUNHEWNC', STORED.bytes.subarray(20).with(at, value));
      let outcome;
      try {
        outcome = decodeColumn({ ...STORED, bytes }).edits.sections.size;
      } catch (error) {
        outcome = error.constructor;
      }
      expect([3, InputError]).toContain(outcome);
    }),
    { seed: 9, numRuns: 200 },
  );
});

test('a column that is filed in the wrong place is refused', () => {
  expect(() => decodeColumn({ ...STORED, x: 0 })).toThrow('belongs somewhere else');
});
