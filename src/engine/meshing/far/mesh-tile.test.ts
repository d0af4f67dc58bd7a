import fc from 'fast-check';
import { expect, test } from 'vitest';
import { farQuadsOf } from '../../../../test/support/far-quads';
import { findState } from '../../blocks/states';
import { Face, FACE_NORMALS } from '../../../core/faces';
import { Random } from '../../../core/random';
import { plainRun } from '../../world/far-stack';
import { createGenerator } from '../../../content/terrain/v1/generator';
import { createFlatGenerator } from '../../../content/terrain/flat-generator';
import { ColumnReader } from './column-stacks';
import { FAR_GROUP_COUNT, FarGroup } from './far-record';
import { meshTile } from './mesh-tile';

const STONE = findState('stone');

/** Every block's face that the mesh covers, seams aside. */
function facesOf(mesh) {
  const faces = new Set();
  for (const { x, z, extra, extraRows: rows, face, bottom, top } of farQuadsOf(mesh, 0, FarGroup.seam)) {
    const [from, to] = face === Face.up ? [top - 1, top] : face === Face.down ? [bottom, bottom + 1] : [bottom, top];
    for (let step = 0; step <= extra; step++)
      for (let row = 0; row <= rows; row++)
        for (let y = from; y < to; y++)
          faces.add([face, face < 2 ? x : x + step, y, z + (face < 2 ? step : row)].join());
  }
  return faces;
}

test('every face between a run and the air is covered, and none stands in the air', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = new Random(seed);
      const stacks = Array.from({ length: 1024 }, () => {
        const ground = plainRun(random.integer(2, 4), 0, STONE);
        const roof = random.next() < 0.3 ? [plainRun(random.integer(7, 8), random.integer(5, 6), STONE)] : [];
        return random.next() < 0.05 ? null : { runs: [...roof, ground], waterY: null, tints: [0, 0, 0] };
      });
      const isSolid = (x, y, z) =>
        y < 0 || (((x | z) & ~31) === 0 && stacks[z * 32 + x]?.runs.some((run) => y >= run.bottom && y < run.top));
      const faces = facesOf(meshTile(stacks, 1, 0));
      const faults = [];
      for (let cell = 0; cell < 1024 * 9; cell++) {
        const [x, y, z] = [cell & 31, cell >> 10, (cell >> 5) & 31];
        FACE_NORMALS.forEach(([east, up, south], face) => {
          const isDrawn = faces.has([face, x, y, z].join());
          if (isSolid(x, y, z) ? !isSolid(x + east, y + up, z + south) && !isDrawn : isDrawn)
            faults.push([face, x, y, z]);
        });
      }
      expect(faults).toEqual([]);
    }),
    { seed: 1, numRuns: 5 },
  );
});

test('level ground takes one quad, and one for each skirt', () => {
  const stacks = createFlatGenerator().survey({ level: 3, x: 0, z: 0 });
  expect(farQuadsOf(meshTile(stacks, 3, 0), 0, FAR_GROUP_COUNT)).toHaveLength(1 + 4);
});

test('the finest tiles have the heights, trees and water of the real columns', () => {
  const generator = createGenerator({ seed: 'sunhewn', caveBias: 0.13 });
  const seen = { cells: 0, alike: 0, trees: 0, water: 0 };
  for (const tile of [
    { level: 1, x: -2, z: 1 },
    { level: 1, x: -6, z: 0 },
  ]) {
    const stacks = generator.survey(tile);
    for (let column = 0; column < 16; column++) {
      const real = generator.generate(tile.x * 4 + (column & 3), tile.z * 4 + (column >> 2));
      for (const { cell, middle } of new ColumnReader(real, 0).patchesFor(tile)) {
        const { runs, waterY } = stacks[cell];
        seen.cells++;
        if (Math.abs(runs[0].top - middle.runs[0].top) <= 1 && waterY === middle.waterY) seen.alike++;
        if (runs[0].bottom > (runs[1]?.top ?? Infinity)) seen.trees++;
        if (waterY !== null) seen.water++;
      }
    }
  }
  expect(Math.min(seen.trees, seen.water)).toBeGreaterThan(100);
  expect(seen.alike / seen.cells).toBeGreaterThan(0.97);
});

test("a cliff on a tile's edge is walled down to its foot", () => {
  const stacks = Array.from({ length: 1024 }, (_, cell) => ({
    runs: [plainRun(cell === 31 * 32 ? 100 : 200, 0, STONE)],
    waterY: null,
    tints: [0, 0, 0],
    besideY: cell === 5 ? 60 : undefined,
  }));
  const faces = facesOf(meshTile(stacks, 1, 0));
  // One is known from the rest of its edge, and the other from the land beyond.
  expect(
    [
      [Face.west, 0, 100, 9],
      [Face.north, 5, 60, 0],
      [Face.east, 31, 100, 9],
    ].map((face) => faces.has(face.join())),
  ).toEqual([true, true, false]);
});

test('each face of a crowded tile keeps its own block and tint, from the lowest height to the highest', () => {
  const blocks = ['oak_leaves', 'stone'].map((name) => findState(name));
  const tintOf = (x, z) => ((x * 6) << 16) | ((z * 6) << 8);
  const stacks = Array.from({ length: 1024 }, (_, cell) => {
    const [x, z] = [cell & 31, cell >> 5];
    const topOf = (run) => 2032 - run * 500 - ((x + z) & 1) * 250;
    const runs = Array.from({ length: 8 }, (_, run) => plainRun(topOf(run), topOf(run) - 314, blocks[run & 1]));
    return { runs, waterY: null, tints: Array(3).fill(tintOf(x, z)) };
  });
  const quads = farQuadsOf(meshTile(stacks, 1, -2032), 0, FarGroup.seam);
  const isWrong = ({ x, z, top, bottom, texture, tint }) =>
    !stacks[z * 32 + x].runs.some((run) => run.state === texture && run.top >= top && run.bottom <= bottom) ||
    tint !== (texture === STONE ? 0xffffff : tintOf(x, z));
  expect(quads.length).toBeGreaterThan(40_000);
  expect(quads.filter(isWrong)).toEqual([]);
});
