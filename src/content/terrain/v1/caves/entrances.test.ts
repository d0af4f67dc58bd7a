import { describe, expect, it } from 'vitest';
import type { Vec3 } from '../../../../core/coordinates';
import { Fluid } from '../../../../engine/blocks/definition';
import { FLUID, IS_OPAQUE } from '../../../../engine/blocks/state-tables';
import { DEFAULT_CAVE_BIAS } from '../../../../engine/world/generator';
import { CAVE_CEILING } from '../../common/levels';
import { WATER_LEVEL } from '../levels';
import { NaturalWorld } from '../natural-world';
import { outward } from '../../common/views/composition';
import { Scout } from '../../common/views/scout';
import { type Entrance, REGION_BLOCKS } from './entrances';

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Whether a player can go from the tunnel's foot to its head, and so back, with no step of more than a block. */
function canBeWalked(scout: Scout, { route, spans, outcrop }: Entrance): boolean {
  const isSolid = (x: number, y: number, z: number) => IS_OPAQUE[scout.blockAt(x, y, z)] === 1;
  const inTunnel = new Set(spans.map(({ x, z }) => [x, z].join()));
  const inRock = new Set(outcrop.map(({ x, z }) => [x, z].join()));
  const queue: Vec3[] = [route[0]];
  const reached = new Set([route[0].join()]);
  for (const [fromX, fromY, fromZ] of queue) {
    if (fromY > scout.terrain.heightAt(fromX, fromZ) && !inRock.has([fromX, fromZ].join())) return true;
    for (const [x, z] of SIDES.map(([east, south]) => [fromX + east, fromZ + south])) {
      for (let y = fromY - 1; y <= fromY + 1 && inTunnel.has([x, z].join()); y++) {
        const head = Math.max(y, fromY) + 1;
        const fits = ![y, y + 1, head].some((level) => isSolid(x, level, z)) && !isSolid(fromX, head, fromZ);
        if (!fits || !isSolid(x, y - 1, z) || reached.has([x, y, z].join())) continue;
        reached.add([x, y, z].join());
        queue.push([x, y, z]);
      }
    }
  }
  return false;
}

describe.each([
  [DEFAULT_CAVE_BIAS, 0],
  [0, 10_000_000],
])('entrances with bias %d around %i', (caveBias, origin) => {
  const world = new NaturalWorld('entrances', caveBias);
  const scout = new Scout(world);
  const regions = [...outward(REGION_BLOCKS, REGION_BLOCKS * 2)];
  const entrances = regions.flatMap(({ x, z }) => world.entrances.around(origin + x, origin + z) ?? []);

  it('are common', () => {
    expect(entrances.length / regions.length).toBeGreaterThan(0.4);
  });

  it('lead on foot from a cave to dry land', () => {
    for (const entrance of entrances) {
      const [foot, head] = [entrance.route[0], entrance.route[entrance.route.length - 1]];
      expect(foot[1]).toBeLessThan(CAVE_CEILING);
      expect(world.caves.atBlock(...foot)).toBeLessThan(0);
      expect(head[1]).toBeGreaterThan(WATER_LEVEL);
      expect(canBeWalked(scout, entrance), head.join()).toBe(true);
    }
  });

  it('open in a rock that stands above the ground, within their region', () => {
    const regionOf = (x: number, z: number) => [x, z].map((part) => Math.floor(part / REGION_BLOCKS)).join();
    for (const { route, outcrop } of entrances) {
      const standing = outcrop.filter(({ x, z }) => IS_OPAQUE[scout.blockAt(x, scout.terrain.heightAt(x, z) + 2, z)]);
      expect(standing.length).toBeGreaterThan(10);
      expect(new Set(outcrop.map(({ x, z }) => regionOf(x, z)))).toEqual(new Set([regionOf(route[0][0], route[0][2])]));
    }
  });

  it('touch no water', () => {
    const wet = entrances
      .flatMap(({ spans }) => spans)
      .filter(({ x, z, top }) =>
        SIDES.some(
          ([east, south]) => FLUID[scout.blockAt(x + east, Math.min(top, WATER_LEVEL), z + south)] === Fluid.water,
        ),
      );
    expect(wet).toEqual([]);
  });
});
