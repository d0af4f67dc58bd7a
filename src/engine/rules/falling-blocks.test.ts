import { expect, test } from 'vitest';
import { Sandbox } from '../../../test/support/rules';
import { MAX_FALLING_BLOCKS } from './falling-blocks';
import { loadRecordReaders } from '../storage/record-readers';

const FLOOR = ['stone', [-16, 0, -16], [31, 0, 31]];
const airborne = (box) => [...box.ruleWorld.entities.fallingBlocks];

test('sand starts after two ticks, and gathers speed', () => {
  const box = new Sandbox([FLOOR]).set(['sand', [0, 20, 0]]);
  expect(box.run(1).at(0, 20, 0).name).toBe('sand');
  expect(box.run(1).at(0, 20, 0).name).toBe('air');
  expect(airborne(box.run(2))[0].position[1]).toBeCloseTo(20 - 0.04 - 0.0792);
  expect([box.settle().at(0, 1, 0).name, box.events]).toEqual(['sand', ['landed sand']]);
});

test('a stack keeps its order and its count through a reload at every tick', async () => {
  await loadRecordReaders();
  const box = new Sandbox([FLOOR, ['stone', [-3, 20, 5]], ['sand', [-3, 21, 5], [-3, 24, 5]], ['gravel', [-3, 22, 5]]]);
  box.set(['air', [-3, 20, 5]]);
  for (let tick = 0; tick < 60; tick++) {
    const resting =
      box
        .run(1)
        .reload()
        .read([-3, 1, 5], [-3, 31, 5])
        .match(/sand|gravel/g) ?? [];
    expect(resting.length + airborne(box).length).toBe(4);
  }
  expect(box.read([-3, 1, 5], [-3, 5, 5])).toBe('sand gravel sand sand air');
  expect([...box.dirtied]).toEqual(['-1,0']);
});

test.each([
  ['torch', 'torch air', 'broke sand'],
  ['oak_slab', 'oak_slab air', 'broke sand'],
  ['oak_fence', 'oak_fence sand', 'landed sand'],
  ['short_grass', 'sand air', 'landed sand'],
  ['water', 'sand air', 'landed sand'],
])('sand that falls on %s leaves "%s"', (name, left, event) => {
  const box = new Sandbox([FLOOR, [name, [0, 1, 0]]]).set(['sand', [0, 9, 0]]).settle();
  expect([box.read([0, 1, 0], [0, 2, 0]), box.events]).toEqual([left, [event]]);
});

test('sand that is built round as it falls comes out on top', () => {
  const box = new Sandbox([FLOOR]).set(['sand', [0, 9, 0]]).run(8);
  expect(
    box
      .set(['stone', [0, 1, 0], [0, 12, 0]])
      .settle()
      .at(0, 13, 0).name,
  ).toBe('sand');
});

test('a great fall is taken in turns, and all of it lands', () => {
  const box = new Sandbox([FLOOR]).set(['sand', [-16, 8, -16], [31, 9, 31]]);
  const counts = Array.from({ length: 30 }, () => airborne(box.run(1)).length);
  expect(Math.max(...counts)).toBe(MAX_FALLING_BLOCKS);
  expect(new Set(box.settle().read([-16, 1, -16], [31, 2, 31]).split(' '))).toEqual(new Set(['sand']));
});
