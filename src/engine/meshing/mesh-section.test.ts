import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { allStates } from '../../../test/support/blocks';
import { cellsIn, worldWith } from '../../../test/support/worlds';
import { BAKED_STATES, restyleBlocks } from '../blocks/baked-states';
import { IS_OPAQUE } from '../blocks/state-tables';
import { parseState, STATES } from '../blocks/states';
import { readField } from '../../core/bit-layout';
import { Face, FACE_NORMALS } from '../../core/faces';
import { hash3 } from '../../core/random';
import { exitsFrom } from './connectivity';
import { gatherSection, surroundingsOf } from './gather-section';
import { meshSection } from './mesh-section';
import { gatherBatch, meshBatch } from './padded-batch';
import { light, Note, notes, paddedIndex, states } from './padded-section';
import { FLUID_HEIGHTS, QUAD_RECORD, QuadGroup } from './quad-record';
import { variantAt } from './variants';

const meshOf = (world, smoothLighting = true) => meshSection(world, 0, 1, 0, { smoothLighting });
const RANGE = { minSection: 0, sectionCount: 3 };
const build = (boxes) => worldWith(boxes, { range: RANGE });

/** The quads of the section from y=16 to 31, with world positions. */
function quadsOf(world, smoothLighting) {
  const { quads, groupStarts } = meshOf(world, smoothLighting);
  return Array.from({ length: quads.length / 4 }, (_, index) => {
    const field = (name) => readField(quads, index * 4, QUAD_RECORD[name]);
    const cell = [field('cell') & 15, 16 + (field('cell') >> 8), (field('cell') >> 4) & 15];
    const state = field('slot');
    const { face, corners } = BAKED_STATES[state].quads[field('template')];
    return {
      cell,
      face,
      block: STATES[state].block.name,
      group: groupStarts.findLastIndex((start) => start <= index),
      flip: field('flip'),
      corners: corners.map(({ position }, corner) => ({
        at: position.map((value, axis) => value + cell[axis]).join(),
        level: (field('corners') >> (corner * 4)) & 15,
        red: field(`light${corner}`) & 15,
      })),
    };
  });
}

const topOf = (quads, cell) => quads.find((quad) => quad.face === Face.up && quad.cell.join() === cell.join());
const byCorner = (quad, key) => Object.fromEntries(quad.corners.map((corner) => [corner.at, corner[key]]));
const FLOOR = ['stone', [-2, 20, -2], [17, 20, 17]];

function randomWorld(seed, states) {
  const world = build([]);
  for (const cell of cellsIn([-1, 15, -1], [16, 32, 16]))
    world.setBlock(...cell, states[(hash3(seed, ...cell) >>> 0) % states.length]);
  return world;
}

test('snow shows no side to deeper snow', () => {
  const row = [1, 3, 3, 2].map((layers, x) => [`snow[layers=${layers}]`, [x, 21, 0], [x, 21, 0]]);
  const quads = quadsOf(build([FLOOR, ...row])).filter(({ block }) => block === 'snow');
  const showing = (side) => quads.filter(({ face }) => face === side).map(({ cell }) => cell[0]);
  expect([showing(Face.west), showing(Face.east)]).toEqual([
    [0, 1],
    [2, 3],
  ]);
});

describe('gathering', () => {
  // Palettes of up to 16 states are unpacked a row at a time, and those of over 256 have wider indices.
  test.each([5, 16, 17, 3000])('copies every cell and its light, with %i kinds of block', async (kinds) => {
    const world = randomWorld(
      7,
      (await allStates()).slice(0, kinds).map(({ id }) => id),
    );
    const lit = build([['glowstone', [15, 17, 0]], FLOOR]);
    const cells = cellsIn([-1, -1, -1], [16, 16, 16]);
    gatherSection(surroundingsOf(world, 0, 0), 1);
    expect(cells.map((cell) => states[paddedIndex(...cell)])).toEqual(
      cells.map(([x, y, z]) => world.getBlock(x, y + 16, z)),
    );
    gatherSection(surroundingsOf(lit, 0, 0), 1);
    expect(cells.map((cell) => light[paddedIndex(...cell)])).toEqual(
      cells.map(([x, y, z]) => lit.getLight(x, y + 16, z)),
    );
  });

  test('into a batch gives the same meshes, in a used buffer or in place of one too small', () => {
    const world = build([['glowstone', [15, 17, 0]], ['water', [2, 15, 2], [5, 16, 5]], FLOOR]);
    const options = { smoothLighting: true };
    const expected = [0, 1].map((y) => meshSection(world, 0, y, 0, options));
    const used = gatherBatch(world, 0, [2, 1, 0], 0, options).buffer;
    const batches = [used, new ArrayBuffer(8)].map((spare) => gatherBatch(world, 0, [0, 1], 0, options, spare));
    expect(batches[0].buffer).toBe(used);
    expect(batches.map(meshBatch)).toEqual([expected, expected]);
  });
});

describe('a mesh', () => {
  test('draws each cube as the variant that its place picks', () => {
    restyleBlocks(({ block }, model) => (block.name === 'stone' ? [model, { ...model }, { ...model }] : null));
    onTestFinished(() => restyleBlocks(null));
    const { quads, groupStarts } = meshOf(build([FLOOR]));
    const { variants } = BAKED_STATES[parseState('stone')];
    const tops = Array.from({ length: 256 }, (_, index) => (groupStarts[Face.up] + index) * 4);
    const templates = tops.map((at) => readField(quads, at, QUAD_RECORD.template));
    const picks = tops.map((at) => variantAt(variants, notes[Note.seed], readField(quads, at, QUAD_RECORD.cell)));
    expect(templates).toEqual(picks.map(({ firstTemplate }) => firstTemplate + Face.up));
    expect(new Set(templates).size).toBe(3);
  });

  test.each([
    ['grass_block', 'grass_block', true, 'grass_block_top'],
    ['grass_block', 'sand', true, 'grass_block_top'],
    ['podzol', 'grass_block', true, 'podzol_top'],
    ['grass_block[snowy=true]', 'snow_block', true, 'snow'],
    ['grass_block', 'dirt', true, 'grass_block_side'],
    ['grass_block', 'grass_block', false, 'grass_block_side'],
  ])('shows a step of %s down to %s, with drapesTurf %s, as %s', (turf, foot, drapesTurf, texture) => {
    // The foot lies in the section below, and in the column beside.
    const world = build([]);
    world.setBlock(15, 16, 4, parseState(turf));
    world.setBlock(16, 15, 4, parseState(foot));
    const { quads, groupStarts } = meshSection(world, 0, 1, 0, { smoothLighting: true, drapesTurf });
    const [variant] = BAKED_STATES[parseState(turf)].variants;
    const shown = (face) =>
      [...variant.quads, ...variant.drapes][readField(quads, groupStarts[face] * 4, QUAD_RECORD.template)];
    expect(shown(Face.east)).toMatchObject({ texture, face: Face.east });
    expect(shown(Face.west)).toBe(variant.quads[Face.west]);
  });

  test('drapes turf that a pack has made more than a cube', () => {
    const tuft = { box: [4, 16, 4, 12, 18, 12], faces: { north: { texture: 'fern' } } };
    restyleBlocks(({ block }, model) => (block.drape ? [{ elements: [...model.elements, tuft] }] : null));
    onTestFinished(() => restyleBlocks(null));
    const world = build([]);
    world.setBlock(4, 16, 4, parseState('grass_block'));
    world.setBlock(5, 15, 4, parseState('sand'));
    const { quads } = meshSection(world, 0, 1, 0, { smoothLighting: true, drapesTurf: true });
    const [variant] = BAKED_STATES[parseState('grass_block')].variants;
    const shown = Array.from(
      { length: quads.length / 4 },
      (_, quad) => [...variant.quads, ...variant.drapes][readField(quads, quad * 4, QUAD_RECORD.template)],
    );
    expect(shown.filter(({ texture }) => texture === 'grass_block_top').map(({ face }) => face)).toEqual([
      Face.east,
      Face.up,
    ]);
  });

  test('has exactly the faces of cubes that something can see, in 16 bytes each', () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const world = randomWorld(seed, ['air', 'stone', 'dirt', 'glass', 'stone'].map(parseState));
        const isOpaque = (cell) => IS_OPAQUE[world.getBlock(...cell)];
        const expected = cellsIn([0, 16, 0], [15, 31, 15])
          .filter(isOpaque)
          .flatMap((cell) =>
            FACE_NORMALS.flatMap((step, face) =>
              isOpaque(cell.map((value, axis) => value + step[axis])) ? [] : `${cell} ${face}`,
            ),
          );
        const quads = quadsOf(world);
        expect(
          quads
            .filter(({ block }) => block !== 'glass')
            .map(({ cell, group }) => `${cell} ${group}`)
            .sort(),
        ).toEqual(expected.sort());
        expect(meshOf(world).quads.byteLength).toBe(quads.length * 16);
      }),
      { seed: 2, numRuns: 4 },
    );
  });

  test('keeps cutout and translucent quads apart, and has none between two of a kind', () => {
    const quads = quadsOf(
      build([
        ['glass', [1, 20, 1], [2, 20, 1]],
        ['water', [1, 20, 2], [2, 20, 2]],
        ['poppy', [8, 20, 8]],
      ]),
    );
    const groups = (name) => quads.filter(({ block }) => block === name).map(({ group }) => group);
    expect(groups('glass')).toEqual(Array(10).fill(QuadGroup.translucent));
    expect(groups('water')).toEqual(Array(10).fill(QuadGroup.translucent));
    expect(groups('poppy')).toEqual(Array(2).fill(QuadGroup.cutout));
  });
});

describe('occlusion', () => {
  test('counts the two edges and the corner, and both edges mean darkest', () => {
    const at = (...blocks) =>
      byCorner(topOf(quadsOf(build([FLOOR, ...blocks.map((cell) => ['stone', cell])])), [15, 20, 15]), 'level')[
        '16,21,16'
      ];
    expect(at()).toBe(0);
    expect(at([16, 21, 16])).toBe(1);
    expect(at([16, 21, 15], [16, 21, 16])).toBe(2);
    expect(at([16, 21, 15], [15, 21, 16])).toBe(3);
  });

  test.each([
    [4, 4],
    [6, 4],
    [4, 6],
    [6, 6],
  ])('never runs the diagonal into the lone dark corner by %i, %i', (x, z) => {
    const { flip, corners } = topOf(quadsOf(build([FLOOR, ['stone', [x, 21, z]]])), [5, 20, 5]);
    expect([corners[flip].level, corners[flip + 2].level]).toEqual([0, 0]);
    expect(corners[1 - flip].level + corners[3 - flip].level).toBe(1);
  });
});

describe('smooth light', () => {
  const world = build([FLOOR, ['torch', [5, 21, 5]]]);

  test('averages the four cells at each corner', () => {
    // Round the first corner lie levels 12, 11, 11 and 10.
    expect(byCorner(topOf(quadsOf(world), [7, 20, 7]), 'red')).toEqual({
      '7,21,7': 11,
      '8,21,7': 10,
      '7,21,8': 10,
      '8,21,8': 9,
    });
  });

  test('takes in a neighbour’s light, though the section’s own is all the same', () => {
    const world = build([FLOOR]);
    for (const { x, sections } of world.columns())
      for (const section of sections) Object.assign(section, { light: null, uniformLight: x === 1 ? 8 : 0 });
    expect(byCorner(topOf(quadsOf(world), [15, 20, 8]), 'red')).toMatchObject({ '15,21,8': 0, '16,21,8': 4 });
  });

  test('gives way to one level a face when it is off', () => {
    expect(topOf(quadsOf(world, false), [7, 20, 7]).corners.map(({ red }) => red)).toEqual([10, 10, 10, 10]);
  });
});

test('faces see each other exactly where open cells join them', () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 2, max: 4 }), (seed, rock) => {
      const world = randomWorld(seed, [0, ...Array(rock).fill(parseState('stone'))]);
      const open = new Set(
        cellsIn([0, 0, 0], [15, 15, 15])
          .filter(([x, y, z]) => world.getBlock(x, y + 16, z) === 0)
          .map(String),
      );
      const expected = Array(6).fill(0);
      for (const start of open) {
        const pocket = [start.split(',').map(Number)];
        let faces = 0;
        for (const cell of pocket) {
          FACE_NORMALS.forEach((step, face) => {
            const next = cell.map((value, axis) => value + step[axis]);
            if (next.includes(-1) || next.includes(16)) faces |= 1 << face;
            else if (open.delete(String(next))) pocket.push(next);
          });
        }
        for (let face = 0; face < 6; face++) if (faces & (1 << face)) expected[face] |= faces & ~(1 << face);
      }
      const { connectivity } = meshOf(world);
      expect(expected.map((_, face) => exitsFrom(connectivity, face))).toEqual(expected);
    }),
    { seed: 3, numRuns: 15 },
  );
});

describe('shaped blocks', () => {
  test('hide the faces that they share', () => {
    const count = (name) => quadsOf(build([[name, [1, 20, 1], [2, 20, 1]]])).length;
    expect(count('oak_slab')).toBe(10);
    expect(count('oak_stairs')).toBe(18);
    const unlike = [
      ['oak_slab', [1, 20, 1]],
      ['oak_slab[type=top]', [2, 20, 1]],
    ];
    expect(quadsOf(build(unlike))).toHaveLength(12);
  });

  test('let no light from above a slab show on the wall below it', () => {
    const quads = quadsOf(
      build([
        ['stone', [2, 18, 2], [8, 22, 8]],
        ['air', [3, 19, 3], [7, 22, 7]],
        ['oak_slab', [3, 22, 3], [7, 22, 7]],
        ['glowstone', [4, 23, 5]],
      ]),
    );
    const wallAt = (y) => quads.find(({ cell, face }) => `${cell}` === `2,${y},5` && face === Face.east);
    expect(wallAt(22).corners[0].red).toBeGreaterThan(8);
    expect(wallAt(21).corners.map(({ red }) => red)).toEqual([0, 0, 0, 0]);
  });
});

test('a flow slopes down from its source, with no step between cells', () => {
  const stream = Array.from({ length: 8 }, (_, level) => [`water[level=${level}]`, [1 + level, 21, 5]]);
  const quads = quadsOf(build([['stone', [0, 20, 4], [12, 21, 6]], ['air', [9, 21, 5]], ...stream]));
  const edges = stream.map(([, cell]) => {
    const levels = byCorner(topOf(quads, cell), 'level');
    return [0, 1].map((east) => Math.round(FLUID_HEIGHTS[levels[`${cell[0] + east},22,5`]] * 18));
  });
  expect(edges.flat()).toEqual([16, 16, 16, 13, 13, 11, 11, 9, 9, 7, 7, 5, 5, 3, 3, 1]);
});
