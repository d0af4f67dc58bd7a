import { expect, test } from 'vitest';
import { double, nbtBody } from '../../../../test/support/minecraft-nbt';
import { movedEntity } from './move-entity';

test('every place in an entity’s tags moves with it, and its UUIDs are left behind', () => {
  const tagsAt = (x, y, z, identity = {}) =>
    nbtBody({
      ...identity,
      TileX: x,
      TileY: y,
      TileZ: z,
      block_pos: Int32Array.of(x, y, z),
      Leash: { X: x, Y: y, Z: z },
      Seed: 2n ** 62n + 1n,
      Passengers: [{ id: 'minecraft:cat', ...identity, Pos: [x + 0.25, y + 1, z].map(double) }],
    });
  const nbt = tagsAt(1, 2, 3, { UUID: Int32Array.of(1, 2, 3, 4), UUIDMost: 1n, UUIDLeast: 2n });
  const moved = movedEntity({ position: [1.5, 2, 3.25], id: 'minecraft:pig', dataVersion: 3465, nbt }, [-10, 5, 100]);
  expect(moved).toEqual({
    position: [-8.5, 7, 103.25],
    id: 'minecraft:pig',
    dataVersion: 3465,
    nbt: tagsAt(-9, 7, 103),
  });
});
