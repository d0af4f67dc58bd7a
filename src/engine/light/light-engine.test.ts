import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsIn, columnOf, worldWith } from '../../../test/support/worlds';
import { BAKED_STATES } from '../blocks/baked-states';
import { DIMS_SKY_LIGHT, EMISSION, IS_OPAQUE } from '../blocks/state-tables';
import { parseState, STATES } from '../blocks/states';
import { FACE_NORMALS } from '../../core/faces';
import { unpackLight } from '../../core/light-value';
import { hash3 } from '../../core/random';
import { ChangedSections } from '../../sim/changed-sections';
import { World } from '../world/world';
import { lightColumn } from './light-column';
import { LightEngine } from './light-engine';

const levelsAt = (world, ...cell) => unpackLight(world.getLight(...cell));

describe('light', () => {
  test.each([
    ['torch', [14, 14, 14]],
    ['lava', [15, 11, 8]],
    ['glowstone', [15, 15, 15]],
    ['lantern', [15, 15, 15]],
    ['soul_torch', [3, 8, 10]],
    ['redstone_torch', [7, 1, 0]],
  ])('%s gives %j, and a level less for each block, across borders', (name, [r, g, b]) => {
    const world = worldWith([[name, [15, 15, 15]]]);
    expect(levelsAt(world, 15, 15, 15)).toMatchObject({ r, g, b });
    expect(levelsAt(world, 16, 16, 16)).toMatchObject({ r: r - 3, g: Math.max(g - 3, 0), b: Math.max(b - 3, 0) });
  });

  test('from the sky falls without loss, and fades sideways under a roof', () => {
    const world = worldWith([['stone', [0, 20, -16], [31, 20, 31]]]);
    expect([-1, 0, 1, 13, 14].map((x) => levelsAt(world, x, 0, 8).sky)).toEqual([15, 14, 13, 1, 0]);
  });

  test.each([
    ['oak_slab[type=bottom]', 0],
    ['oak_slab[type=top]', 0],
    ['oak_stairs[facing=east]', 0],
    ['oak_stairs[half=top,shape=outer_left]', 0],
    ['oak_fence', 15],
    ['oak_trapdoor', 15],
  ])('under a roof of %s is %i', (roof, sky) => {
    const world = worldWith([[roof, [-16, 20, -16], [31, 20, 31]]]);
    expect(levelsAt(world, 8, 19, 8).sky).toBe(sky);
  });

  test('passes between slabs that leave the same half open, but not between opposite ones', () => {
    const beyond = (type) =>
      levelsAt(
        worldWith([
          ['stone', [0, 0, 0], [5, 2, 2]],
          ['glowstone', [1, 1, 1]],
          ['oak_slab', [2, 1, 1]],
          [`oak_slab[type=${type}]`, [3, 1, 1]],
        ]),
        ...[3, 1, 1],
      ).r;
    expect(['bottom', 'top'].map(beyond)).toEqual([13, 0]);
  });

  test('does not go over a wall that reaches the top of the world', () => {
    const world = worldWith([
      ['stone', [8, 0, -16], [8, 31, 31]],
      ['glowstone', [7, 31, 8]],
    ]);
    expect([6, 9].map((x) => levelsAt(world, x, 31, 8))).toMatchObject([
      { sky: 15, r: 14 },
      { sky: 15, r: 0 },
    ]);
  });

  test('spreads through a section with more states than a byte can number', () => {
    const boxes = [
      ['stone', [0, 8, 0], [15, 8, 15]],
      ['torch', [3, 3, 3]],
    ];
    const [narrow, wide] = [worldWith(boxes), worldWith(boxes)];
    const section = wide.section(0, 0, 0);
    section.indices = Uint16Array.from(section.indices, (place) => place + 300);
    section.palette = [...Array(300).fill(parseState('lava')), ...section.palette];
    for (const world of [narrow, wide]) lightColumn(world.column(0, 0));
    expect(levelsAt(wide, 3, 3, 5)).toMatchObject({ sky: 0, r: 12 });
    expect(section.light).toEqual(narrow.section(0, 0, 0).light);
  });

  test.each([[[8, 16, 8]], [[1, 14, 13]], [[15, 20, 0]]])('from %j marks just the sections that it touches', (cell) => {
    const world = worldWith([]);
    const [told, expected] = [new ChangedSections(world.range), new ChangedSections(world.range)];
    const engine = new LightEngine(world, (...changed) => told.markCell(...changed));
    world.setBlock(...cell, parseState('redstone_torch'));
    engine.blockChanged(...cell);
    engine.runSlice(Infinity);
    for (const lit of cellsIn([-8, 0, -8], [23, 31, 23])) if (levelsAt(world, ...lit).r > 0) expected.markCell(...lit);
    expect(new Set(told.take())).toEqual(new Set(expected.take()));
  });

  test('is darkened no further in a slice than it is allowed', () => {
    const world = worldWith([['glowstone', [8, 16, 8]]]);
    let changes = 0;
    const engine = new LightEngine(world, () => changes++);
    world.setBlock(8, 16, 8, parseState('air'));
    engine.blockChanged(8, 16, 8);
    engine.runSlice(100);
    expect(changes).toBeLessThanOrEqual(100 * 6 + 1);
    expect(engine.isIdle).toBe(false);
  });
});

describe('after random edits and any load order', () => {
  const RANGE = { minSection: -1, sectionCount: 2 };
  const COLUMNS = [
    [-1, -1],
    [0, -1],
    [-1, 0],
    [0, 0],
  ];
  const CELLS = cellsIn([-16, -16, -16], [15, 15, 15]);
  const BLOCKS = `air air stone stone water oak_leaves glass torch glowstone soul_torch redstone_torch lava oak_slab
    oak_slab[type=top] oak_stairs oak_stairs[half=top,facing=east] oak_stairs[shape=inner_left,facing=west]`
    .split(/\s+/)
    .map(parseState);
  const indexOf = ([x, y, z]) => ((y + 16) * 32 + z + 16) * 32 + x + 16;

  const STEPS = BLOCKS.filter((state) => STATES[state].block.form);

  /** Whether slabs and stairs fill a point in each quarter of the wall between two cells, from one side or the other. */
  function isWalledOff(from, to, step) {
    if (!STEPS.includes(from) && !STEPS.includes(to)) return false;
    const fills = (state, point) =>
      STEPS.includes(state) &&
      BAKED_STATES[state].collision.some((box) => point.every((at, axis) => at > box[axis] && at < box[axis + 3]));
    return cellsIn([0, 0, 0], [1, 1, 1]).every((eighth) => {
      const point = (way) => eighth.map((half, axis) => (step[axis] ? 0.5 + step[axis] * way * 0.49 : 0.25 + half / 2));
      return fills(from, point(1)) || fills(to, point(-1));
    });
  }

  /** One channel by the plainest method, sharing no code with the engine. */
  function recompute(states, shift) {
    const pass = (level, state, falling) =>
      IS_OPAQUE[state] ? 0 : shift === 12 && falling && level === 15 && !DIMS_SKY_LIGHT[state] ? 15 : level - 1;
    const levels = states.map((state, at) =>
      shift === 12 && CELLS[at][1] === 15 && !isWalledOff(0, state, [0, -1, 0])
        ? pass(15, state, true)
        : (EMISSION[state] >> shift) & 15,
    );
    const queue = CELLS.filter((_, at) => levels[at] > 0);
    for (const cell of queue) {
      for (const step of FACE_NORMALS) {
        const next = [cell[0] + step[0], cell[1] + step[1], cell[2] + step[2]];
        if (Math.min(...next) < -16 || Math.max(...next) > 15) continue;
        if (isWalledOff(states[indexOf(cell)], states[indexOf(next)], step)) continue;
        const level = pass(levels[indexOf(cell)], states[indexOf(next)], step[1] < 0);
        if (level <= levels[indexOf(next)]) continue;
        levels[indexOf(next)] = level;
        queue.push(next);
      }
    }
    return levels;
  }

  const near = fc.integer({ min: -3, max: 2 });
  const edit = fc.record({
    cell: fc.tuple(near, fc.oneof(near, fc.integer({ min: -16, max: 15 })), near),
    state: fc.constantFrom(...BLOCKS),
    steps: fc.constantFrom(0, 1, 30, 2048, Infinity),
    loadsColumn: fc.boolean(),
  });

  test('light equals a fresh recompute', () => {
    const order = fc.shuffledSubarray(COLUMNS, { minLength: 4 });
    fc.assert(
      fc.property(fc.integer(), order, fc.array(edit, { minLength: 20, maxLength: 60 }), (seed, columns, edits) => {
        // A holed roof over a rubble-filled hollow with a few lights in it.
        const stateAt = (x, y, z) => {
          const roll = hash3(seed, x, y, z) >>> 0;
          if (y === 2) return roll % 60 === 0 ? 0 : roll % 3 === 0 ? STEPS[(roll >>> 12) % STEPS.length] : BLOCKS[2];
          return y > 2 ? 0 : roll % 400 === 0 ? BLOCKS[(roll >>> 12) % BLOCKS.length] : roll % 4 === 1 ? BLOCKS[2] : 0;
        };
        const world = new World(RANGE);
        const engine = new LightEngine(world, () => {});
        const waiting = [...columns];
        const loadNext = () => {
          const column = columnOf(...waiting.pop(), RANGE, stateAt);
          lightColumn(column);
          world.add(column);
          engine.joinColumn(column);
        };
        for (const { cell, state, steps, loadsColumn } of edits) {
          if (loadsColumn && waiting.length > 0) loadNext();
          world.setBlock(...cell, state);
          engine.blockChanged(...cell);
          engine.runSlice(steps);
        }
        while (waiting.length > 0) loadNext();
        engine.runSlice(Infinity);

        const states = CELLS.map((cell) => world.getBlock(...cell));
        for (const shift of [0, 4, 8, 12]) {
          const expected = recompute(states, shift);
          expect(
            CELLS.filter((cell, at) => ((world.getLight(...cell) >> shift) & 15) !== expected[at]).slice(0, 3),
          ).toEqual([]);
        }
      }),
      { seed: 1, numRuns: 30, endOnFailure: true },
    );
  });
});
