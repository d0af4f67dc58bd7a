// Loaded only when a build stands outdoors.
import { AIR } from '../../../engine/blocks/states';
import type { GroundPlan } from '../../../engine/world/ground';
import type { ColumnMaker } from '../../../engine/world/generator';
import { packBlocks, uniformBlocks } from '../../../engine/world/paletted-blocks';
import { unlitSection } from '../../../engine/world/section';
import type { Ground } from '../common/biome';
import { ColumnBlocks, LAYER_CELLS } from '../common/column-blocks';
import { TileSurvey } from '../common/far/survey-tile';
import { Features } from '../common/features/features';
import { layGround } from '../common/ground';
import { GroundCover } from '../common/ground-cover';
import { createWaterPlants } from '../v1/water-plants';
import { WORLD_HEIGHT } from '../common/levels';
import { BLOCK } from '../common/palette';
import { SiteGrid } from '../common/site-grid';
import { TintField } from '../common/tints';
import { Surroundings } from './surroundings';

/** The steps of a natural world but for its caves, moved to the build's heights. The build itself is left out. */
export function createGroundGenerator(plan: GroundPlan): ColumnMaker {
  const { minSection, sectionCount } = plan;
  const terrain = new Surroundings(plan);
  const { lift } = terrain;
  const blocks = new ColumnBlocks();
  const covers = new Array<Ground | null>(LAYER_CELLS).fill(null);
  const grid = new SiteGrid(terrain);
  const features = new Features(terrain);
  const plants = new GroundCover(terrain, grid, blocks, createWaterPlants(terrain.seed));
  const tints = new TintField(terrain);
  const tiles = new TileSurvey(terrain);
  return {
    range: { minSection, sectionCount },
    generate(x, z) {
      const [west, north] = [x * 16, z * 16];
      blocks.reset(west, north);
      grid.survey(west, north);
      layGround(terrain, grid, blocks, covers);
      features.draw(blocks);
      if (plan.ground !== 'water') plants.grow(covers);
      const sections = Array.from({ length: sectionCount }, (_, index) => {
        const bottom = (minSection + index) * 16 + lift;
        if (bottom > Math.min(blocks.top, WORLD_HEIGHT - 16)) return unlitSection(uniformBlocks(AIR));
        return unlitSection(bottom > 0 ? packBlocks(blocks.states, bottom * LAYER_CELLS) : uniformBlocks(BLOCK.stone));
      });
      const biomes = Uint8Array.from(grid.sites, ({ biome }) => biome);
      return { x, z, sections, biomes, tints: tints.forColumn(grid) };
    },
    survey(tile) {
      const lowered = (y: number): number => Math.max(y - lift, minSection * 16);
      return tiles.survey(tile).map(
        (stack) =>
          stack && {
            runs: stack.runs
              .map((run) => ({ ...run, top: lowered(run.top), bottom: lowered(run.bottom) }))
              .filter(({ top, bottom }) => top > bottom),
            waterY: stack.waterY === null ? null : lowered(stack.waterY),
            tints: stack.tints,
            besideY: stack.besideY === undefined ? undefined : lowered(stack.besideY),
          },
      );
    },
  };
}
