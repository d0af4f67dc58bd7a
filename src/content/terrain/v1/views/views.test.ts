import { describe, expect, it } from 'vitest';
import { InputError } from '../../../../core/input-error';
import { IS_OPAQUE } from '../../../../engine/blocks/state-tables';
import { DEFAULT_CAVE_BIAS, type ViewName } from '../../../../engine/world/generator';
import { WATER_LEVEL } from '../levels';
import { NaturalWorld } from '../natural-world';
import { BIRCH, BLOCK, OAK } from '../../common/palette';
import { findView } from '../../v1/views';
import { crowding, share } from '../../common/views/composition';
import { type Hit, isClear, Scout } from '../../common/views/scout';
import { isSunlit } from '../../common/views/sunlight';

/** What must fill at least this share of each view. */
const SUBJECTS: [ViewName, number, (hit: Hit) => boolean][] = [
  ['peaks', 0.08, ({ distance, position }) => distance < 200 && position[1] > 215],
  ['forest', 0.08, ({ state, distance }) => distance > 10 && (state === OAK.log.y || state === BIRCH.log.y)],
  ['lake', 0.25, ({ state }) => state === BLOCK.water],
  ['underwater', 0.08, ({ state }) => state === BLOCK.seagrass || state === BLOCK.kelp_plant],
  ['cave', 0.08, ({ state }) => state === BLOCK.lava],
  ['vista', 0.4, ({ distance }) => distance > 50 && distance < Infinity],
];

describe('views', () => {
  it.each(['sunhewn', 'one', 'two'])('spawn of seed %s stands in the sun on dry ground near the origin', (seed) => {
    const world = new NaturalWorld(seed, DEFAULT_CAVE_BIAS);
    const scout = new Scout(world);
    const [x, eyeY, z] = findView(world, 'spawn').position;
    const feetY = Math.round(eyeY - 1.62);
    expect(eyeY - feetY).toBeCloseTo(1.62);
    expect([Math.abs(x % 1), Math.abs(z % 1)]).toEqual([0.5, 0.5]);
    expect(Math.hypot(x, z)).toBeLessThan(400);
    expect(isSunlit(scout, [x, feetY + 0.5, z], 100)).toBe(true);
    expect(feetY).toBeGreaterThan(WATER_LEVEL);
    expect(IS_OPAQUE[scout.blockAt(x, feetY - 1, z)]).toBe(1);
    expect(isClear(scout.blockAt(x, feetY, z)) && isClear(scout.blockAt(x, feetY + 1, z))).toBe(true);
  });

  it.each(SUBJECTS)('%s shows its subject from a clear spot', (name, leastShare, isSubject) => {
    const world = new NaturalWorld('one', DEFAULT_CAVE_BIAS);
    const scout = new Scout(world);
    const pose = findView(world, name);
    const medium = name === 'underwater' ? BLOCK.water : undefined;
    const frame = scout.frame(pose, 48, medium);
    expect(scout.hasRoom(pose.position, medium)).toBe(true);
    expect(crowding(frame, 4)).toBeLessThan(0.02);
    expect(share(frame, isSubject)).toBeGreaterThan(leastShare);
  });
});

it('says so when there is no cave to show', () => {
  expect(() => findView(new NaturalWorld('solid', 1), 'cave')).toThrow(InputError);
});
