import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsIn, worldWith } from '../../../test/support/worlds';
import { BAKED_STATES } from '../../engine/blocks/baked-states';
import { parseState } from '../../engine/blocks/states';
import { readField } from '../../core/bit-layout';
import { clamp } from '../../core/math';
import { hash3 } from '../../core/random';
import { meshSection } from '../../engine/meshing/mesh-section';
import { QUAD_RECORD } from '../../engine/meshing/quad-record';
import { sortBackToFront } from './translucent-order';

const BLOCKS = ['air', 'air', 'ice', 'red_stained_glass', 'glass'].map(parseState);

test('along any ray, translucent faces are drawn from the furthest to the nearest', () => {
  const world = worldWith([]);
  for (const cell of cellsIn([0, 0, 0], [15, 15, 15]))
    world.setBlock(...cell, BLOCKS[(hash3(5, ...cell) >>> 0) % BLOCKS.length]);
  const { quads } = meshSection(world, 0, 0, 0, { smoothLighting: true });
  // The mesher counts templates from each state's first, and all these states are the same cube.
  const templates = BAKED_STATES[BLOCKS.at(-1)].quads;
  const point = (min, max, offset) =>
    fc.tuple(...[1, 2, 3].map((axis) => fc.integer({ min, max }).map((value) => value + offset * axis)));
  let crossings = 0;

  fc.assert(
    fc.property(point(-20, 35, 0.3137), point(0, 15, 0.1719), (eye, target) => {
      const sorted = new Uint32Array(quads.length);
      sortBackToFront(quads, templates, ...eye.map((value) => clamp(Math.floor(value), -1, 16)), sorted);
      const distances = [];
      for (let offset = 0; offset < sorted.length; offset += 4) {
        const index = readField(sorted, offset, QUAD_RECORD.cell);
        const cell = [index & 15, index >> 8, (index >> 4) & 15];
        const { face, normal } = templates[readField(sorted, offset, QUAD_RECORD.template)];
        const axis = face >> 1;
        const distance = (cell[axis] + (face & 1) - eye[axis]) / (target[axis] - eye[axis]);
        const isInside = [0, 1, 2].every(
          (other) => other === axis || Math.floor(eye[other] + (target[other] - eye[other]) * distance) === cell[other],
        );
        if (distance > 0 && isInside && normal[axis] * (target[axis] - eye[axis]) < 0) distances.push(distance);
      }
      crossings += distances.length;
      expect(distances).toEqual(distances.toSorted((a, b) => b - a));
    }),
    { seed: 6, numRuns: 100 },
  );
  expect(crossings).toBeGreaterThan(500);
});
