import { expect, test } from 'vitest';
import { Face } from '../../core/faces';
import { Random } from '../../core/random';
import { mergeCasters, mergeDistant } from './merge-faces';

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
  const end = mergeCasters(quads, 4, quads.length, face, { planes: PLANES });
  return Array.from({ length: end / 4 - 1 }, (_, index) => {
    const [first, second] = quads.subarray(4 + index * 4);
    return { cell: first & 4095, plane: PLANES[first >> 12], stretch: [16, 24, 20].map((at) => (second >> at) & 15) };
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

/** Templates 1 and 2 can be repeated, and 2 has its texture turned. Their corners go along x and then z. */
const flat = (...uvs) => ({
  corners: [
    [0, 1, 1],
    [1, 1, 1],
    [1, 1, 0],
    [0, 1, 0],
  ].map((position, corner) => ({ position, uv: uvs[corner] })),
});
const TILES = {
  tiles: [0, 2, 3],
  quads: [null, flat([0, 1], [1, 1], [1, 0], [0, 0]), flat([0, 0], [0, 1], [1, 1], [1, 0])],
};

function distant(face, cells) {
  const quads = Uint32Array.from(
    cells.flatMap(([cell, template, occlusion = 0, light = 9, lastLight = 9]) => [
      cell | (template << 12),
      3 | (occlusion << 16),
      light,
      lastLight,
    ]),
  );
  return Array.from({ length: mergeDistant(quads, 0, quads.length, face, TILES) / 4 }, (_, index) => {
    const [first, second, light, lastLight] = quads.subarray(index * 4);
    const [x, y, z, uAxis] = [18, 22, 26, 30].map((shift) => (second >>> shift) & 3);
    const plane = [first >> 12, (second >> 16) & 0x3333, light, lastLight].join('/');
    return { cell: first & 4095, plane, stretch: [x, y, z], uAxis };
  });
}

test.each([
  [1, 0],
  [2, 2],
])('a distant floor of template %i is tiles of four blocks, whose u runs along axis %i', (template, uAxis) => {
  const tiles = distant(
    Face.up,
    Array.from({ length: 256 }, (_, cell) => [cell, template]),
  );
  expect(tiles).toMatchObject(Array(16).fill({ stretch: [3, 0, 3], uAxis }));
});

test.each(Object.entries(Face))('distant faces that look %s keep each block its texture and its light', (_, face) => {
  const random = new Random(face);
  const mostly = (usual, other) => (random.next() < 0.93 ? usual : other);
  const cells = [...Array(4096).keys()]
    .filter(() => mostly(true, false))
    .map((cell) => [cell, mostly(1, mostly(2, 0)), mostly(0, 0x3102), mostly(9, 8), mostly(9, 7)]);
  const quads = distant(face, cells);
  const faces = cells.flatMap(([cell, ...rest]) => cellsUnder({ cell, plane: rest.join('/'), stretch: [0, 0, 0] }));
  expect(quads.flatMap(cellsUnder).sort().join()).toBe(faces.sort().join());
  expect(quads.length).toBeLessThan(cells.length * 0.7);
});
