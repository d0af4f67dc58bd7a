import { describe, expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { AIR } from '../../../../engine/blocks/states';
import { ColumnBlocks } from '../../common/column-blocks';
import { DEFAULT_CAVE_BIAS } from '../../../../engine/world/generator';
import { NaturalWorld } from '../natural-world';
import { LEAVES, SNOW_LAYERS } from '../../common/palette';
import { firstPlaces, outward, type Point } from '../../common/views/composition';
import { Scout } from '../../common/views/scout';
import * as broadleaves from '../../common/features/broadleaves';
import { Brush, type Feature } from '../../common/features/brush';
import * as clutter from '../../common/features/clutter';
import * as conifers from '../../common/features/conifers';
import { MAX_FEATURE_REACH } from '../../common/features/features';

type Block = [x: number, y: number, z: number, state: number];

/** Every block that a feature sets when nothing clips it. */
function drawWhole(feature: Feature): Block[] {
  const placed = new Map<string, Block>();
  const endless = Object.assign(new ColumnBlocks(), {
    contains: () => true,
    get: (...position: number[]) => placed.get(position.join())?.[3] ?? AIR,
    set: (...block: Block) => void placed.set(block.slice(0, 3).join(), block),
  });
  feature.shape.draw(new Brush(endless, feature), new Random(feature.seed));
  return [...placed.values()];
}

describe('features', () => {
  const shapes = Object.entries({ ...broadleaves, ...conifers, ...clutter }).flatMap(([name, shape]) =>
    typeof shape === 'function' ? [] : [[name, shape] as const],
  );
  it.each(shapes)('%s stays within its reach', (_, shape) => {
    expect(shape.reach).toBeLessThanOrEqual(MAX_FEATURE_REACH);
    for (let seed = 0; seed < 25; seed++) {
      const blocks = drawWhole({ x: 0, y: 150, z: 0, seed, shape });
      expect(Math.max(...blocks.flatMap(([x, , z]) => [Math.abs(x), Math.abs(z)]))).toBeLessThanOrEqual(shape.reach);
    }
  });

  it.each([0, -1_700_000])('stand whole across column borders around cell %i', (origin) => {
    const world = new NaturalWorld('trees', DEFAULT_CAVE_BIAS);
    const scout = new Scout(world);
    const treeAt = ({ x, z }: Point) => world.features.inCell(origin + x, origin + z);
    const cells = firstPlaces(outward(5, 240), 36, 0, (cell) => treeAt(cell)?.shape.crown !== undefined);
    const trees = cells.flatMap((cell) => treeAt(cell) ?? []);
    expect(new Set(trees.map(({ shape }) => shape)).size).toBeGreaterThan(3);
    let crossing = 0;
    for (const tree of trees) {
      const blocks = drawWhole(tree).filter(([, y]) => y >= tree.y);
      if (blocks.some(([x, , z]) => x >> 4 !== tree.x >> 4 || z >> 4 !== tree.z >> 4)) crossing++;
      // The ground or another feature may hold a block's place, but leaves never take a log's.
      const missing = blocks.filter(([x, y, z, state]) => {
        const actual = scout.blockAt(x, y, z);
        return SNOW_LAYERS.includes(actual) || (LEAVES.has(actual) && !LEAVES.has(state));
      });
      expect(missing).toEqual([]);
    }
    expect(crossing).toBeGreaterThan(12);
  });
});
