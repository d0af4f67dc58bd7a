import type { Column, VerticalRange } from '../../../engine/world/column';
import type { Ground } from '../common/biome';
import type { CaveField } from '../common/caves/cave-field';
import { ColumnBlocks, LAYER_CELLS } from '../common/column-blocks';
import { Features } from '../common/features/features';
import { layGround } from '../common/ground';
import { GroundCover } from '../common/ground-cover';
import { createWaterPlants } from './biomes/water-plants';
import type { LandmarkFinders } from '../common/landmarks';
import { SiteGrid } from '../common/site-grid';
import { TintField } from '../common/tints';
import { Underground } from './caves/underground';
import { findWaterfalls } from './land/waterfalls';
import { LOWEST_GROUND } from './levels';
import { Structures } from './structures/structures';
import { NaturalTerrain } from './terrain';

/** Builds the columns of a natural world, step by step. */
export class NaturalWorld {
  readonly terrain: NaturalTerrain;
  readonly underground: Underground;
  readonly caves: CaveField;
  readonly features: Features;
  readonly structures: Structures;
  readonly landmarks: LandmarkFinders;

  private readonly blocks = new ColumnBlocks();
  private readonly grounds = new Array<Ground | null>(LAYER_CELLS).fill(null);
  private readonly grid: SiteGrid;
  private readonly cover: GroundCover;
  private readonly tints: TintField;

  constructor(
    seedText: string,
    readonly caveBias: number,
  ) {
    const terrain = (this.terrain = new NaturalTerrain(seedText));
    this.grid = new SiteGrid(terrain);
    this.structures = new Structures(terrain);
    const { places } = this.structures;
    this.underground = new Underground(terrain, places, this.grid, this.blocks, caveBias);
    this.caves = this.underground.field;
    this.features = new Features(terrain, this.underground, places);
    this.cover = new GroundCover(terrain, this.grid, this.blocks, createWaterPlants(terrain.seed));
    this.tints = new TintField(terrain);
    this.landmarks = {
      ...this.underground.landmarks,
      waterfall: findWaterfalls(terrain),
      arch: (x, z, radius) => terrain.surface.arches.find(x, z, radius),
      mine: places.finderOf('mine'),
      village: places.finderOf('village'),
      ruin: places.finderOf('ruin'),
      tower: places.finderOf('tower'),
      shipwreck: places.finderOf('shipwreck'),
    };
  }

  generate(columnX: number, columnZ: number, heights?: VerticalRange): Column {
    const { blocks, grid } = this;
    const [west, north] = [columnX * 16, columnZ * 16];
    blocks.reset(west, north, heights);
    grid.survey(west, north);
    this.structures.levelColumn(grid.sites);
    layGround(this.terrain, grid, blocks, this.grounds);
    this.underground.carve();

    if (blocks.wanted.top >= LOWEST_GROUND) {
      this.features.draw(blocks);
      this.cover.grow(this.grounds);
    }
    this.structures.build(blocks);

    const biomes = new Uint8Array(LAYER_CELLS);
    for (let cell = 0; cell < LAYER_CELLS; cell++) biomes[cell] = grid.sites[cell].biome;
    return { x: columnX, z: columnZ, sections: blocks.toSections(), biomes, tints: this.tints.forColumn(grid) };
  }
}
