import { expect, test } from 'vitest';
import { byte, double, float, nbtBody, plainTags } from '../../../../test/support/minecraft-nbt';
import { emptyBuild } from '../../../engine/world/build';
import { turnBuild } from '../turn-build';

const QUARTER = { quarterTurns: 1, mirrors: false };
const MIRROR = { quarterTurns: 0, mirrors: true };

function turned(name, position, tags, turn, dataVersion = 3465) {
  const entities = [{ id: `minecraft:${name}`, position, dataVersion, nbt: nbtBody(tags) }];
  const [entity] = turnBuild({ ...emptyBuild([10, 5, 20]), entities }, turn).entities;
  return { position: entity.position, ...plainTags(entity.nbt) };
}

test('a frame on a wall turns with the wall, however its version counts directions', () => {
  const frame = (facing) => ({ Facing: byte(facing), TileX: 1, TileY: 2, TileZ: 3 });
  const west = { position: [16.96875, 2.5, 1.5], TileX: 16, TileY: 2, TileZ: 1, Rotation: [90, 0] };
  expect(turned('item_frame', [1.5, 2.5, 3.03125], frame(3), QUARTER)).toEqual({ ...west, Facing: 4 });
  expect(turned('item_frame', [1.5, 2.5, 3.03125], frame(0), QUARTER, 1343)).toEqual({ ...west, Facing: 1 });
});

test.each([
  [1, 'arrow', QUARTER, 3],
  [0, 'arrow', QUARTER, 7],
  [1, 'filled_map', QUARTER, 2],
  [3, 'arrow', QUARTER, 1],
  [3, 'arrow', MIRROR, 7],
])('in a frame that faces %i, an item (%s) turns with the build', (facing, item, turn, ItemRotation) => {
  const tags = { Facing: byte(facing), Item: { id: `minecraft:${item}` }, ItemRotation: byte(1) };
  expect(turned('item_frame', [1.5, 2.5, 3.5], tags, turn)).toMatchObject({ ItemRotation });
});

test('a mirrored painting of even width covers the mirrored cells', () => {
  // It covers x 1 and 2, so it must cover 7 and 8, of which Minecraft names the one on the viewer's left.
  const tags = { variant: 'minecraft:pool', facing: byte(0), block_pos: Int32Array.of(1, 2, 3) };
  expect(turned('painting', [2, 2.5, 3.03125], tags, MIRROR)).toMatchObject({
    position: [8, 2.5, 3.03125],
    block_pos: [7, 2, 3],
    facing: 0,
  });
  expect(turned('painting', [2, 2.5, 3.03125], tags, { quarterTurns: 2, mirrors: false })).toMatchObject({
    block_pos: [8, 2, 16],
    facing: 2,
  });
});

test('a rider turns with its mount, and a leash with its fence', () => {
  const Rotation = [30, 10].map(float);
  const rider = { id: 'minecraft:cat', Pos: [1.25, 1, 3].map(double), Rotation };
  const tags = { Rotation, Motion: [1, 0, 0].map(double), leash: Int32Array.of(0, 0, 0), Passengers: [rider] };
  expect(turned('pig', [1.25, 0, 3], tags, { quarterTurns: 1, mirrors: true })).toMatchObject({
    position: [17, 0, 8.75],
    Rotation: [60, 10],
    Motion: [0, 0, -1],
    leash: [19, 0, 9],
    Passengers: [{ Pos: [17, 1, 8.75], Rotation: [60, 10] }],
  });
});

test('a mirrored armour stand raises its other arm, with the sword in it', () => {
  const Pose = { RightArm: [-90, 20, 5].map(float), Head: [1, 2, 3].map(float) };
  const sword = { id: 'minecraft:iron_sword' };
  expect(turned('armor_stand', [1, 0, 1], { Pose, HandItems: [sword, {}] }, MIRROR)).toEqual({
    position: [9, 0, 1],
    Rotation: [0, 0],
    Pose: { LeftArm: [-90, -20, -5], Head: [1, -2, -3] },
    HandItems: [{}, sword],
  });
  expect(turned('armor_stand', [1, 0, 1], { equipment: { mainhand: sword } }, MIRROR).equipment).toEqual({
    offhand: sword,
  });
});

test('a mirrored block display covers the mirrored space', () => {
  const none = [0, 0, 0, 1].map(float);
  const transformation = {
    translation: [1, 0, 0].map(float),
    scale: [3, 1, 1].map(float),
    left_rotation: none,
    right_rotation: none,
  };
  expect(turned('block_display', [1, 0, 1], { transformation }, MIRROR).transformation.translation).toEqual([-4, 0, 0]);
});
