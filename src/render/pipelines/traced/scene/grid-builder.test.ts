import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { cellsIn, editsFor, worldWith } from '../../../../../test/support/worlds';
import { readField } from '../../../../core/bit-layout';
import { FACE_NORMALS, QUAD_CORNERS } from '../../../../core/faces';
import { hash3 } from '../../../../core/random';
import { meshSection } from '../../../../engine/meshing/mesh-section';
import { QUAD_WORDS, QuadGroup } from '../../../../engine/meshing/quad-record';
import { FloatTable } from '../../../entities/float-table';
import { numberQuads } from '../../../terrain/number-quads';
import { TemplateTable } from '../../../textures/template-table';
import { TextureLayers } from '../../../textures/texture-layers';
import { BrickGrid } from './brick-grid';
import { GridBuilder } from './grid-builder';
import { BRICK, BRICK_WORDS, CELL, LAMP_SLOT, SHAPE_ENTRY, TRACED_LAMP, TRACED_QUAD } from './layout';

const BOUNDS = { low: [0, 0, 0], high: [2, 1, 0] };

/** Builds 48×32×16 blocks from real meshes, and reads the result back as the shaders do. */
function build(boxes, { looseQuads = [], hiddenLamps = [] } = {}) {
  const gl = new Proxy({}, { get: () => () => ({}) });
  const gpu = { gl, state: gl };
  const templates = new TemplateTable(gpu, new TextureLayers());
  const world = worldWith(boxes, { radius: 3 });
  const sections = cellsIn(BOUNDS.low, BOUNDS.high).map((position) => {
    const { quads, groupStarts } = numberQuads(meshSection(world, ...position, { smoothLighting: true }), 0, templates);
    const from = (first, end) => quads.subarray(groupStarts[first] * QUAD_WORDS, groupStarts[end] * QUAD_WORDS);
    const { cutout, translucent } = QuadGroup;
    const groups = { opaque: from(0, cutout), cutout: from(cutout, translucent) };
    return { position, ...groups, translucent: from(translucent, translucent + 1) };
  });
  const grid = new BrickGrid(BOUNDS);
  const table = new FloatTable(gpu);
  const builder = new GridBuilder({ store: { templates } }, grid, { recordsOf: (records) => records }, table);
  Array.from(builder.build(sections, looseQuads, editsFor(hiddenLamps)));

  const { words } = builder.words;
  const floatsAt = (texel, field, count) => [...table.floats.subarray(texel * 4 + field, texel * 4 + field + count)];
  const brickAt = ([x, y, z]) => (((y >> 2) * grid.size[2] + (z >> 2)) * grid.size[0] + (x >> 2)) * BRICK_WORDS;

  function cellAt(cell) {
    const brick = brickAt(cell);
    const start = readField(grid.bricks, brick, BRICK.cells);
    const isSet = (bit) => (grid.bricks[brick + (bit >> 5)] >> (bit & 31)) & 1;
    const bit = cell.reduce((bits, place, axis) => bits | (((place & 1) | ((place & 2) << 2)) << axis), 0);
    if (start === 0 || !isSet(bit)) return null;
    const at = start + Array.from({ length: bit }, (_, lower) => lower).filter(isSet).length;
    const shape = readField(words, at, CELL.shape);
    const quads = [];
    do {
      const texel = readField(words, shape + quads.length, SHAPE_ENTRY.quad);
      const planeOf = (name) => [name, floatsAt(texel, TRACED_QUAD.at[name], 4).map((value) => value + 0)];
      quads.push(texel === 0 ? null : Object.fromEntries(['plane', 'right', 'up'].map(planeOf)));
    } while (!readField(words, shape + quads.length - 1, SHAPE_ENTRY.isLast));
    return { shape, quads, isCube: readField(words, at, CELL.isCube) === 1 };
  }

  function lampSlotsAt(cell) {
    const start = readField(grid.bricks, brickAt(cell), BRICK.lamps);
    return Array.from({ length: start && words[start] }, (_, slot) => ({
      cell: `${floatsAt(readField(words, start + 1 + slot, LAMP_SLOT.lamp), TRACED_LAMP.at.middle, 3).map(Math.floor)}`,
      copies: readField(words, start + 1 + slot, LAMP_SLOT.copies),
    }));
  }
  return {
    cellAt,
    lampSlotsAt,
    emptyBricks: (cell, octant) => new Uint8Array(grid.bricks.buffer)[brickAt(cell) * 4 + octant],
  };
}

const EVERY_CELL = cellsIn([0, 0, 0], [47, 31, 15]);
const valueAt = (plane, point) => vec3.dot(plane, point) + plane[3];

test('a cube has an entry for each face that shows, and a buried one has no cell', () => {
  const { cellAt } = build([
    ['stone', [14, 14, 2], [16, 16, 4]],
    ['stone', [40, 3, 9]],
  ]);
  expect(EVERY_CELL.filter(cellAt)).toHaveLength(27);
  expect(cellAt([15, 15, 3])).toBe(null);
  const normalsAt = (cell) => cellAt(cell).quads.map((quad) => quad?.plane.slice(0, 3) ?? null);
  expect(normalsAt([40, 3, 9])).toEqual(FACE_NORMALS);
  expect(normalsAt([16, 16, 3])).toEqual([null, [1, 0, 0], null, [0, 1, 0], null, null]);
  expect(cellAt([40, 3, 9]).isCube).toBe(true);
});

test('other blocks are lists of quads, which like cells share', () => {
  const { cellAt } = build([
    ['oak_slab', [1, 1, 1]],
    ['oak_slab', [33, 20, 7]],
    ['glass', [5, 1, 1]],
  ]);
  const slab = cellAt([1, 1, 1]);
  expect([slab.isCube, cellAt([5, 1, 1]).isCube]).toEqual([false, false]);
  expect(slab.quads.map(({ plane }) => plane)).toContainEqual([0, 1, 0, -0.5]);
  expect(cellAt([33, 20, 7]).shape).toBe(slab.shape);
});

test('flowing water is cut into triangles where it is not flat', () => {
  const { cellAt } = build([
    ['stone', [0, 0, 0], [6, 0, 6]],
    ['water', [2, 1, 2]],
    ['water[level=4]', [3, 1, 3]],
  ]);
  const tops = cellAt([3, 1, 3]).quads.filter(({ plane }) => plane[1] > 0.5);
  expect(new Set(tops.map(({ plane }) => `${plane}`)).size).toBe(2);
});

test('an entity’s quad is in every cell that it crosses, measured from each', () => {
  const corners = QUAD_CORNERS.map((uv) => ({ position: [0.5 + uv[0] * 2, 0.5 + uv[1], 0.25], uv }));
  const { cellAt } = build([], { looseQuads: [{ cell: [15, 15, 4], corners, textureLayer: 0, traits: {} }] });
  const crossed = cellsIn([15, 15, 4], [17, 16, 4]);
  expect(EVERY_CELL.filter(cellAt)).toEqual(crossed);
  for (const cell of crossed) {
    const [{ plane, right, up }] = cellAt(cell).quads;
    const point = vec3.subtract([], [16, 16.25, 4.25], cell);
    expect([plane, right, up].map((one) => valueAt(one, point))).toEqual([0, 0.25, 0.75]);
  }
});

test('from an empty brick, a ray may skip exactly the largest empty cube in its octant', () => {
  const stones = EVERY_CELL.filter((cell) => (hash3(1, ...cell) >>> 0) % 1500 === 0);
  const { emptyBricks } = build(stones.map((cell) => ['stone', cell]));
  expect(stones.length).toBeGreaterThan(8);
  for (const brick of cellsIn([0, 0, 0], [11, 7, 3])) {
    const offsets = stones.map((cell) => cell.map((place, axis) => (place >> 2) - brick[axis]));
    if (offsets.some((offset) => offset.every((step) => step === 0))) continue;
    for (let octant = 0; octant < 8; octant++) {
      const turned = offsets.map((offset) => offset.map((step, axis) => ((octant >> axis) & 1 ? step : -step)));
      const sides = turned.filter((steps) => Math.min(...steps) >= 0).map((steps) => Math.max(...steps));
      expect(emptyBricks(vec3.scale([], brick, 4), octant)).toBe(Math.min(...sides, 255));
    }
  }
});

test('a section lists the lamps that reach it, the nearer more often, and each slot says how often', () => {
  const boxes = [
    ['glowstone', [2, 2, 2]],
    ['glowstone', [24, 2, 2]],
    ['glowstone', [46, 2, 2]],
    ['lava', [8, 2, 8]],
    ['stone', [8, 2, 2]],
  ];
  const slots = build(boxes, { hiddenLamps: [['torch', [4, 20, 4]]] }).lampSlotsAt([8, 2, 2]);
  const countOf = (cell) => slots.filter((slot) => slot.cell === cell).length;
  expect(new Set(slots.map(({ cell }) => cell))).toEqual(new Set(['2,2,2', '24,2,2', '4,20,4']));
  expect(countOf('2,2,2')).toBeGreaterThan(countOf('24,2,2'));
  for (const { cell, copies } of slots) expect(copies).toBe(countOf(cell));
  expect(build([boxes.at(-1)]).lampSlotsAt([8, 2, 2])).toEqual([]);
});
