import { expect, test } from 'vitest';
import { Face } from '../../core/faces';
import { Random } from '../../core/random';
import { mergeCasters } from './merge-casters';

/** Templates 1 and 2 lie in one plane, 3 in another, and 0 is only part of a face. */
const PLANES = [0, 5, 5, 9];

function merged(face, cells) {
  const quads = Uint32Array.from([
    7,
    7,
    7,
    7,
    ...cells.flatMap(([cell, template]) => [cell | (template << 12), 3, ~0, ~0]),
  ]);
  const end = mergeCasters(quads, 4, quads.length, face, PLANES);
  return Array.from({ length: end / 4 - 1 }, (_, index) => {
    const [first, , xy, z] = quads.subarray(4 + index * 4);
    return { cell: first & 4095, plane: PLANES[first >> 12], stretch: [(xy >> 12) & 15, xy >>> 28, (z >> 12) & 15] };
  });
}

function cellsUnder({ cell, plane, stretch }) {
  const cells = [];
  for (let y = 0; y <= stretch[1]; y++)
    for (let z = 0; z <= stretch[2]; z++)
      for (let x = 0; x <= stretch[0]; x++)
        cells.push(`${(cell & 15) + x},${(cell >> 8) + y},${((cell >> 4) & 15) + z} ${plane}`);
  return cells;
}

test('a floor is one quad, whatever it is made of', () => {
  const floor = Array.from({ length: 256 }, (_, cell) => [512 + cell, 1 + (cell % 2)]);
  expect(merged(Face.up, floor)).toEqual([{ cell: 512, plane: 5, stretch: [15, 0, 15] }]);
});

test.each(Object.entries(Face))('casters that face %s cover just what their faces did', (_, face) => {
  const random = new Random(face);
  for (const density of [0.2, 0.7, 0.97]) {
    const cells = [...Array(4096).keys()]
      .filter(() => random.next() < density)
      .map((cell) => [cell, random.next() < 0.9 ? 1 : Math.floor(random.next() * 4)]);
    const casters = merged(face, cells);
    const faces = cells.flatMap(([cell, template]) =>
      cellsUnder({ cell, plane: PLANES[template], stretch: [0, 0, 0] }),
    );
    expect(casters.flatMap(cellsUnder).sort().join()).toBe(faces.sort().join());
    expect(casters.length).toBeLessThan(cells.length);
    expect(
      casters.filter(({ plane, stretch }) => stretch[face >> 1] > 0 || (plane === 0 && Math.max(...stretch) > 0)),
    ).toEqual([]);
  }
});
