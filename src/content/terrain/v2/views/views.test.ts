import { beforeAll, expect, test } from 'vitest';
import { lookAt } from '../../../../core/camera';
import { wrap } from '../../../../core/math';
import { IS_OPAQUE } from '../../../../engine/blocks/state-tables';
import { DEFAULT_CAVE_BIAS } from '../../../../engine/world/generator';
import { findLandmarks } from '../../common/landmarks';
import { BLOCK, LEAVES } from '../../common/palette';
import { loadParts } from '../../common/part';
import { crowding, share } from '../../common/views/composition';
import { isClear, Scout } from '../../common/views/scout';
import { NaturalWorld } from '../natural-world';
import { findView } from '.';
import { findSpawn } from './spawn';

beforeAll(loadParts);

test.each(['sunhewn', 'one', 'two', 'three', 'four'])('seed %s starts on dry ground, facing a village', (seed) => {
  const world = new NaturalWorld(seed, DEFAULT_CAVE_BIAS);
  const scout = new Scout(world);
  const { position, yaw } = findSpawn(world);
  const [x, eyeY, z] = position;
  const feetY = Math.round(eyeY - 1.62);
  expect(IS_OPAQUE[scout.blockAt(x, feetY - 1, z)]).toBe(1);
  expect(isClear(scout.blockAt(x, feetY, z)) && isClear(scout.blockAt(x, feetY + 1, z))).toBe(true);
  const [village] = findLandmarks(world.terrain, world.landmarks, { x, z, eyeY, radius: 128, kinds: ['village'] });
  expect(Math.abs(wrap(lookAt(position, village.position).yaw - yaw + 180, 360) - 180)).toBeLessThan(15);
});

test.each([
  ['peaks', 0.04, ({ distance, position }) => distance < 900 && position[1] > 200],
  ['forest', 0.15, ({ state }) => LEAVES.has(state)],
  ['lake', 0.25, ({ state }) => state === BLOCK.water],
  ['underwater', 0.08, ({ state }) => state === BLOCK.seagrass || state === BLOCK.kelp_plant],
  ['vista', 0.15, ({ distance }) => distance > 250 && distance < Infinity],
])('%s shows its subject from a clear spot', (name, leastShare, isSubject) => {
  const world = new NaturalWorld('one', DEFAULT_CAVE_BIAS);
  const scout = new Scout(world, 2400);
  const pose = findView(world, name);
  const medium = name === 'underwater' ? BLOCK.water : undefined;
  const frame = scout.frame(pose, 48, medium);
  expect(scout.hasRoom(pose.position, medium)).toBe(true);
  expect(crowding(frame, 4)).toBeLessThan(0.04);
  expect(share(frame, isSubject)).toBeGreaterThan(leastShare);
});
