import { describe, expect, test } from 'vitest';
import { Sandbox } from '../../../test/support/rules';
import { MAX_UPDATES_PER_TICK } from './block-updates';

const FLOOR = ['stone', [-16, 0, -16], [31, 0, 31]];
const onFloor = (...boxes) => new Sandbox([FLOOR, ...boxes]);
const arms = ({ north, east, south, west }) => [north, east, south, west].join(' ');

describe('joints', () => {
  test.each([
    ['oak_fence', 'birch_fence stone glass oak_fence_gate oak_stairs[facing=west]', true],
    ['oak_fence', 'oak_leaves pumpkin oak_slab brick_wall glass_pane oak_fence_gate[facing=east] oak_stairs', false],
    ['glass_pane', 'iron_bars red_stained_glass_pane brick_wall stone', true],
    ['glass_pane', 'oak_fence oak_fence_gate', false],
  ])('%s with any of %s to its east: %s', (name, neighbours, joins) => {
    const box = onFloor([name, [15, 1, 0]]);
    for (const neighbour of neighbours.split(' ')) {
      expect(box.set([neighbour, [16, 1, 0]]).at(15, 1, 0).east, neighbour).toBe(String(joins));
      expect(box.set(['air', [16, 1, 0]]).at(15, 1, 0).east).toBe('false');
    }
  });

  test('a wall has posts at its ends and under a torch, and grows to meet what is above', () => {
    const box = onFloor().set(['brick_wall', [0, 1, 0], [4, 1, 0]], ['oak_fence_gate', [5, 1, 0]]);
    box.set(['torch', [2, 2, 0]], ['stone', [3, 2, 0]]);
    expect([0, 1, 2, 3].map((x) => `${arms(box.at(x, 1, 0))} ${box.at(x, 1, 0).up}`)).toEqual([
      'none low none none true',
      'none low none low false',
      'none low none low true',
      'none tall none tall false',
    ]);
    expect(box.at(5, 1, 0).in_wall).toBe('true');
  });

  test('a post runs down through a high wall', () => {
    const box = onFloor().set(['brick_wall', [0, 1, 0], [2, 20, 0]]);
    expect(box.at(1, 1, 0).up).toBe('false');
    expect(box.set(['lantern', [1, 21, 0]]).at(1, 1, 0).up).toBe('true');
  });

  test.each([
    ['west', -1, 'bottom', 'outer_left'],
    ['east', -1, 'bottom', 'outer_right'],
    ['west', 1, 'bottom', 'inner_left'],
    ['east', 1, 'bottom', 'inner_right'],
    ['east', 1, 'top', 'straight'],
  ])('north stairs, with %s stairs at z=%i in the %s half, are %s', (facing, z, half, shape) => {
    const box = onFloor(['oak_stairs', [0, 1, 0]]).set([`brick_stairs[facing=${facing},half=${half}]`, [0, 1, z]]);
    expect(box.at(0, 1, 0).shape).toBe(shape);
  });

  test('grass is snowy only under snow', () => {
    const box = onFloor(['grass_block', [0, 0, 0]]);
    expect(['snow', 'air'].map((name) => box.set([name, [0, 1, 0]]).at(0, 0, 0).snowy)).toEqual(['true', 'false']);
  });

  test('a block that was set as it is to stay keeps its shape', () => {
    const box = onFloor(['oak_fence[east=true]', [0, 1, 0]]);
    box.blockUpdates.blockChanged(0, 1, 0, false);
    expect(box.at(0, 1, 0).east).toBe('true');
  });
});

describe('support', () => {
  test('what rests or hangs on a block drops with it', () => {
    const box = onFloor(
      ['stone', [0, 5, 0]],
      ['sugar_cane', [0, 6, 0], [0, 8, 0]],
      ['wall_torch[facing=east]', [1, 5, 0]],
      ['ladder[facing=north]', [0, 5, -1]],
      ['lantern[hanging=true]', [0, 4, 0]],
      ['wall_torch[facing=east]', [-1, 5, 0]],
    ).set(['air', [0, 5, 0]]);
    expect(box.events.join(' ').replaceAll('broke ', '')).toBe(
      'wall_torch lantern sugar_cane ladder sugar_cane sugar_cane',
    );
    expect(box.read([-1, 5, 0], [1, 5, 0])).toBe('wall_torch air air');
  });

  test('a torch in mid-air stays until the block below it changes', () => {
    const box = onFloor()
      .set(['torch', [0, 5, 0]])
      .set(['stone', [1, 5, 0]]);
    expect(box.at(0, 5, 0).name).toBe('torch');
    expect(box.set(['oak_fence', [0, 4, 0]]).at(0, 5, 0).name).toBe('torch');
    expect(box.set(['oak_slab', [0, 4, 0]]).at(0, 5, 0).name).toBe('air');
  });

  test('the halves of a door open together and go together', () => {
    const door = () => onFloor().set(['oak_door', [0, 1, 0]], ['oak_door[half=upper]', [0, 2, 0]]);
    expect(
      door()
        .set(['oak_door[open=true]', [0, 1, 0]])
        .at(0, 2, 0),
    ).toMatchObject({ half: 'upper', open: 'true' });
    for (const y of [0, 1, 2])
      expect(
        door()
          .set(['air', [0, y, 0]])
          .read([0, 1, 0], [0, 2, 0]),
      ).toBe('air air');
  });

  test('cut kelp leaves water above and a new tip below', () => {
    const box = onFloor(['kelp_plant', [0, 1, 0], [0, 3, 0]], ['kelp', [0, 4, 0]]).set(['water', [0, 2, 0]]);
    expect(box.read([0, 1, 0], [0, 4, 0])).toBe('kelp 0 0 0');
  });
});

describe('a large fill', () => {
  const scheduled = ({ world, blockUpdates }) =>
    [...world.columns()].reduce((sum, { x, z }) => sum + blockUpdates.activityIn(x, z).ticks.length, 0);

  test('schedules only what can move', () => {
    const tank = onFloor(['stone', [-1, 1, -1], [20, 20, 20]], ['air', [20, 3, 3]]);
    expect(scheduled(tank.set(['water', [0, 1, 0], [19, 20, 19]]))).toBe(1);
    expect(scheduled(onFloor(['air', [3, 0, 3]]).set(['sand', [0, 1, 0], [19, 20, 19]]))).toBe(1);
  });

  test('is worked off at a bounded rate', () => {
    const box = onFloor()
      .set(['water', [-16, 9, -16], [31, 9, 31]])
      .run(5);
    expect(box.read([-16, 8, -16], [31, 8, 31]).match(/8/g)).toHaveLength(MAX_UPDATES_PER_TICK);
    expect(box.run(1).read([-16, 8, -16], [31, 8, 31])).not.toContain('air');
  });
});
