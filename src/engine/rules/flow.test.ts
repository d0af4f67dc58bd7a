import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Sandbox } from '../../../test/support/rules';
import { cellsIn } from '../../../test/support/worlds';
import { flow } from './flow';

const FLOOR = ['stone', [-16, 0, -16], [31, 1, 31]];
const onFloor = (...boxes) => new Sandbox([FLOOR, ...boxes]);
const eastward = (box, length) => box.read([0, 2, 0], [length, 2, 0]);

describe('water', () => {
  test('spreads seven blocks, a step every five ticks', () => {
    const box = onFloor().set(['water', [0, 2, 0]]);
    expect(eastward(box.run(9), 2)).toBe('0 1 air');
    expect(eastward(box.run(1), 2)).toBe('0 1 2');
    expect(eastward(box.settle(), 8)).toBe('0 1 2 3 4 5 6 7 air');
    expect(box.read([-3, 2, -5], [-3, 2, -4])).toBe('air 7');
  });

  test('drains when it is cut off', () => {
    const box = onFloor()
      .set(['water', [0, 6, 0]])
      .settle();
    expect(box.read([0, 2, 0], [0, 6, 0])).toBe('8 8 8 8 0');
    expect(
      box
        .set(['air', [0, 6, 0]])
        .settle()
        .read([-9, 2, -9], [9, 6, 9]),
    ).toMatch(/^(air ?)+$/);
  });

  test.each([
    [1, 'air 0 1'],
    [5, 'air 0 1'],
    [6, '1 0 1'],
  ])('with a hole %i blocks east, first steps "%s"', (distance, steps) => {
    const box = onFloor(['air', [distance, 1, 0]]).set(['water', [0, 2, 0]]);
    expect(box.run(5).read([-1, 2, 0], [1, 2, 0])).toBe(steps);
  });

  test('makes a source between two, as lava does not', () => {
    const between = (name) =>
      eastward(
        onFloor()
          .set([name, [0, 2, 0]], [name, [2, 2, 0]])
          .settle(),
        2,
      );
    expect(['water', 'lava'].map(between)).toEqual(['0 0 0', '0 2 0']);
  });

  test('washes away a torch, and stops at a fence', () => {
    const box = onFloor(['torch', [1, 2, 0]], ['oak_fence', [2, 2, 0]])
      .set(['water', [0, 2, 0]])
      .settle();
    expect([eastward(box, 2), box.at(2, 2, 0).waterlogged, box.events]).toEqual([
      '0 1 oak_fence',
      'false',
      ['broke torch'],
    ]);
  });

  test('leaves wet stairs by their open sides, and soaks a slab between two sources', () => {
    const stairs = onFloor()
      .set(['oak_stairs[facing=east,waterlogged=true]', [0, 2, 0]])
      .run(5);
    expect(stairs.read([-1, 2, 0], [1, 2, 0])).toBe('1 oak_stairs air');
    const slab = onFloor(['oak_slab', [1, 2, 0]])
      .set(['water', [0, 2, 0]], ['water', [2, 2, 0]])
      .settle();
    expect(slab.at(1, 2, 0).waterlogged).toBe('true');
  });

  test('goes on after a reload as it would have', () => {
    const pour = () =>
      onFloor()
        .set(['water', [15, 2, 15]])
        .run(12);
    const read = (box) => box.run(13).read([8, 2, 8], [22, 2, 22]);
    expect(read(pour().reload())).toBe(read(pour()));
    expect(read(pour())).toContain('5 4 3 2 1 0');
  });

  test('waits in a column that is not active', () => {
    const box = onFloor().set(['water', [15, 2, 0]]);
    box.isActive = (x) => x === 0;
    expect(box.run(100).read([15, 2, 0], [17, 2, 0])).toBe('0 1 air');
    box.isActive = () => true;
    expect(box.settle().read([15, 2, 0], [17, 2, 0])).toBe('0 1 2');
  });
});

describe('lava', () => {
  test('spreads three blocks, a step every thirty ticks', () => {
    const box = onFloor().set(['lava', [0, 2, 0]]);
    expect(eastward(box.run(59), 2)).toBe('0 2 air');
    expect(eastward(box.run(1), 2)).toBe('0 2 4');
    expect(eastward(box.settle(), 4)).toBe('0 2 4 6 air');
  });

  test('meets water as obsidian at its source, cobblestone in its flow, and stone from above', () => {
    const source = onFloor(['lava', [0, 2, 0]]).set(['water', [1, 2, 0]]);
    expect([source.at(0, 2, 0).name, source.events]).toEqual(['obsidian', ['fizzed lava']]);
    const stream = onFloor()
      .set(['lava', [0, 2, 0]])
      .settle()
      .set(['water', [4, 2, 0]]);
    expect(eastward(stream, 4)).toBe('0 2 4 cobblestone 0');
    expect(
      onFloor(['water', [0, 1, 0]])
        .set(['lava', [0, 3, 0]])
        .settle()
        .at(0, 1, 0).name,
    ).toBe('stone');
  });
});

test('any mix comes to rest, and then no level is stale', () => {
  const near = fc.integer({ min: -3, max: 3 });
  const edit = fc.tuple(
    fc.constantFrom('water', 'lava', 'air', 'stone', 'sand', 'oak_slab', 'oak_stairs[waterlogged=true]', 'torch'),
    fc.tuple(near, fc.integer({ min: 1, max: 4 }), near),
    fc.nat(12),
  );
  const corners = [
    [-15, 1, -15],
    [15, 4, 15],
  ];
  fc.assert(
    fc.property(fc.array(edit, { minLength: 15, maxLength: 40 }), (edits) => {
      const box = onFloor();
      for (const [name, cell, ticks] of edits) box.set([name, cell]).run(ticks);
      const flows = cellsIn(...corners).filter((cell) => box.settle().at(...cell).level > 0);
      const stale = flows.filter((position) => {
        const changed = [];
        flow(box.ruleWorld, position, (cell) => changed.push(cell));
        return changed.includes(position);
      });
      expect(stale).toEqual([]);
    }),
    { seed: 4, numRuns: 15 },
  );
});
