import { hashText } from '../../../core/random';
import type { Column, VerticalRange } from '../../../engine/world/column';
import type { Ground } from '../common/biome';
import { Carver } from '../common/caves/carver';
import { CaveField } from '../common/caves/cave-field';
import { Entrances } from './caves/entrances';
import { roofOver } from './caves/roof';
import { placeIntrusions } from '../common/caves/intrusions';
import { ColumnBlocks, LAYER_CELLS } from '../common/column-blocks';
import { Features } from '../common/features/features';
import { layGround } from '../common/ground';
import { GroundCover } from '../common/ground-cover';
import { createWaterPlants } from './water-plants';
import { LOWEST_GROUND } from './levels';
import { SiteGrid } from '../common/site-grid';
import { NaturalTerrain } from './terrain';
import { TintField } from '../common/tints';

/** Builds the columns of a natural world, step by step. */
export class NaturalWorld {
  readonly terrain: NaturalTerrain;
  readonly caves: CaveField;
  readonly entrances: Entrances;
  readonly features: Features;

  private readonly blocks = new ColumnBlocks();
  private readonly grounds = new Array<Ground | null>(LAYER_CELLS).fill(null);
  private readonly grid: SiteGrid;
  private readonly intrusionSeed: number;
  private readonly carver: Carver;
  private readonly cover: GroundCover;
  private readonly tints: TintField;

  constructor(seedText: string, caveBias: number) {
    const terrain = (this.terrain = new NaturalTerrain(seedText));
    this.caves = new CaveField(terrain.seed, caveBias);
    this.entrances = new Entrances(terrain, this.caves);
    this.features = new Features(terrain, this.entrances);
    this.grid = new SiteGrid(terrain);
    this.intrusionSeed = hashText('intrusions', terrain.seed);
    this.carver = new Carver(this.caves, roofOver(this.grid), hashText('ores', terrain.seed));
    this.cover = new GroundCover(terrain, this.grid, this.blocks, createWaterPlants(terrain.seed));
    this.tints = new TintField(terrain);
  }

  generate(columnX: number, columnZ: number, heights?: VerticalRange): Column {
    const { blocks, grid } = this;
    const [west, north] = [columnX * 16, columnZ * 16];
    blocks.reset(west, north, heights);
    grid.survey(west, north);
    layGround(this.terrain, grid, blocks, this.grounds);
    placeIntrusions(this.intrusionSeed, blocks);
    this.carver.carve(blocks);
    this.entrances.carve(blocks);
    if (blocks.wanted.top >= LOWEST_GROUND) {
      this.features.draw(blocks);
      this.cover.grow(this.grounds);
    }

    const biomes = new Uint8Array(LAYER_CELLS);
    for (let cell = 0; cell < LAYER_CELLS; cell++) biomes[cell] = grid.at(cell & 15, cell >> 4).biome;
    return { x: columnX, z: columnZ, sections: blocks.toSections(), biomes, tints: this.tints.forColumn(grid) };
  }
}
