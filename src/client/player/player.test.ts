import { expect, test } from 'vitest';
import { HeldActions } from '../input/held-actions';
import { World } from '../../engine/world/world';
import { createFlatGenerator } from '../../content/terrain/flat-generator';
import { Player } from './player';

test('a player who is put in the air over the corner of a column hovers, whichever column arrives first', () => {
  const generator = createFlatGenerator();
  const world = new World(generator.range);
  const pose = { position: [0, 200, 0], yaw: 0, pitch: 0 };
  const player = new Player(pose);
  player.placeAt(pose, 'ifInAir');
  for (const [x, z] of [
    [0, 0],
    [-1, 0],
    [0, -1],
    [-1, -1],
  ]) {
    world.add(generator.generate(x, z));
    for (let tick = 0; tick < 10; tick++) player.tick(world, new HeldActions());
  }
  expect(player.body.flying).toBe(true);
  expect(player.pose.position[1]).toBeCloseTo(200);
});
