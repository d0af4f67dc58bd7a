import { describe, expect, it } from 'vitest';
import { Quarry } from '../../../../../../test/support/quarry';
import { STATES } from '../../../../../engine/blocks/states';
import { DEFAULT_CAVE_BIAS } from '../../../../../engine/world/generator';
import { loadParts } from '../../../common/part';
import { NaturalWorld } from '../../natural-world';

await loadParts();

describe.each([
  ['pit', DEFAULT_CAVE_BIAS],
  ['lode', 0],
])('a mine of seed %s with bias %d', (seed, bias) => {
  const world = new NaturalWorld(seed, bias);
  const [{ position }] = world.landmarks.mine(0, 0, 1500);
  const [mine] = world.structures.places.near(position[0], position[2], 0);
  const quarry = new Quarry(world, mine, mine.radius);

  it('has timbers, rails and lamps, and nothing that would flow, fall or break', () => {
    const { restless, names } = quarry.inspect();
    expect(restless.slice(0, 5)).toEqual([]);
    expect([...names]).toEqual(expect.arrayContaining(['spruce_log', 'rail', 'lantern', 'ladder']));
  });

  it('leads from its yard to every rail under the ground, on two storeys', () => {
    const rails = [];
    quarry.forEachBuried((state, x, y, z) => {
      if (STATES[state].block.name === 'rail' && y < mine.y - 15) rails.push([x, y, z]);
    });
    const storeys = new Set(rails.map(([, y]) => y));
    const isOnShaft = (x, z) => Math.abs(x - mine.x) < 2 && Math.abs(z - mine.z) < 2;
    const reached = quarry.walk(
      position,
      (x, y, z) => storeys.has(y) || storeys.has(y - 1) || y === mine.y || isOnShaft(x, z),
    );
    expect(storeys.size).toBe(2);
    expect(rails.length).toBeGreaterThan(100);
    expect(rails.filter((rail) => !reached.has(rail.join())).slice(0, 5)).toEqual([]);
  });
});
