import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openLocalWorld } from '../../../../test/support/local-host';
import { nbtFile } from '../../../../test/support/minecraft-nbt';
import { sponge } from '../../../../test/support/minecraft-schematics';
import { boundsAround, boundsFrom, contains, sizeOfBounds } from '../../../core/coordinates';
import { fromBlob } from '../../loading/choose';
import { describeLeftOut } from '../../../client/photo/left-out';
import { PhotoCamera } from '../../../client/photo/photo-camera';
import { startBeside, subjectOf } from './subject';

/** A box of blocks, section by section. */
function box(size, low = [0, 0, 0]) {
  const [xs, ys, zs] = size.map((side, axis) =>
    Array.from({ length: Math.ceil(side / 16) }, (_, at) => [low[axis] + at * 16, Math.min(16, side - at * 16)]),
  );
  return xs.flatMap(([x, width]) =>
    ys.flatMap(([y, height]) => zs.map(([z, depth]) => ({ ...boundsFrom([x, y, z], [width, height, depth]) }))),
  );
}

const staged = (sections) => subjectOf(sections, Math.ceil(boundsAround(sections).high[1] / 16) + 3);
const SPECKS = [...box([1, 1, 1]), ...box([2, 1, 1], [896, 0, 896])];

test.each([[[1, 1, 1]], [[1000, 60, 1000]], [[1400, 16, 16]], [[100, 1500, 100]], [[150, 1, 1]]])(
  'a build of %j is framed and drawn whole',
  (size) => {
    const subject = staged(box(size));
    expect(subject.detail).toBeNull();
    expect(describeLeftOut(subject, [size[0] / 2, 0, size[2] / 2], subject.maxViewDistance, true)).toBe('');
  },
);

test.each([
  ['a bridge', box([20_000, 16, 16]), [240, 16, 16], 'only what is within 736'],
  ['a tower', box([8, 6000, 8]), [8, 80, 8], 'starts on one part'],
  ['a plain', box([2500, 1, 2500]), [976, 1, 976], 'only what is within 736'],
  ['two specks', SPECKS, [2, 1, 1], 'only what is within 736'],
  [
    'a house and a stray block',
    [...box([40, 20, 30]), ...box([1, 1, 1], [4000, 0, 0])],
    [40, 20, 30],
    '4,001 × 20 × 30',
  ],
])('a part of %s is framed, and that is said', (_, sections, size, note) => {
  const subject = staged(sections);
  expect(sizeOfBounds(subject.detail)).toEqual(size);
  expect(describeLeftOut(subject, subject.detail.low, subject.maxViewDistance, true)).toContain(note);
});

test('whatever the shape, what is framed is drawn, and is large enough to see', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 5000 }));
  const size = fc
    .tuple(side, side, side)
    .filter((sides) => sides.reduce((count, at) => count * Math.ceil(at / 16), 1) < 2000);
  const place = fc.array(fc.oneof(fc.nat(20), fc.nat(3000)), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(fc.tuple(size, place), { minLength: 1, maxLength: 3 }), (boxes) => {
      const subject = staged(
        boxes.flatMap(([sides, at]) =>
          box(
            sides,
            at.map((section) => section * 16),
          ),
        ),
      );
      const framed = subject.detail ?? subject;
      const camera = new PhotoCamera({ position: [0, 0, 0], yaw: 0, pitch: 0 }, 1);
      camera.frame(framed, 16 / 9);
      const middle = framed.low.map((low, axis) => (low + framed.high[axis]) / 2);
      expect(describeLeftOut({ ...subject, parts: framed.parts }, middle, subject.maxViewDistance, false)).toBe('');
      const thickness = Math.max(...framed.parts.map((part) => sizeOfBounds(part).sort((a, b) => a - b)[1]));
      expect(camera.distance).toBeLessThan(Math.min(thickness * 400, 3000));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a build is drawn no further than its sections have room for', () => {
  const full = box([1000, 240, 1000]);
  const builds = [full, full.map((section) => ({ ...section, isBuried: true })), box([1, 65_535, 1])];
  expect(builds.map((sections) => staged(sections).maxViewDistance)).toEqual([33, 46, 7]);
});

test('walking in starts clear of the build, by what was framed', () => {
  expect(startBeside(staged(SPECKS), [898, 1, 897]).position).toEqual([897, 1.62, 903]);
  const along = staged(box([16, 16, 20_000]));
  const { position } = startBeside(along, [16, 16, 20_000]);
  expect([contains(along, position), position[2]]).toEqual([false, 20_006]);
});

test('an edit high up a very tall build is saved', async () => {
  const files = fromBlob('mast.schem', new Blob([nbtFile(sponge(3, [1, 4200, 1], Array(4200).fill('stone')))]));
  const source = { files, dimension: null };
  const world = openLocalWorld({ source });
  await world.edit(['gold_block', [0, 4199, 0]]);
  expect(await openLocalWorld({ source, columns: world.columns }).blockAt(0, 4199, 0)).toBe('gold_block');
});
