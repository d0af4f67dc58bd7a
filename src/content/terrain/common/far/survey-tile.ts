import { TILE_CELLS, cellBlocks, type Tile, tileBlocks } from '../../../../engine/world/far-tiles';
import { addRun, FarLight, plainRun, type Stack, type Stacks } from '../../../../engine/world/far-stack';
import { type Ground, Site } from '../biome';
import { type Clearings, Features } from '../features/features';
import { iceAt } from '../ground';
import { BLOCK } from '../palette';
import type { Terrain } from '../terrain';
import { TintField } from '../tints';
import { SIDES, surfaceOf } from '../waters';
import { FarTrees } from './far-trees';

/** A step of less than this is under a pixel high. Rounding it away lets faces join. */
const HEIGHT_STEP_CELLS = 1 / 4;

/** What was dry stays dry. Depths are left alone, since they colour the water. */
function roundHeight({ height, waterY }: Site, step: number): number {
  return height < waterY ? height : waterY + Math.floor((height - waterY + (step - 1) / 2) / step) * step;
}

/** Opens the rock under an overhang or an arch. */
function hollowOut(stack: Stack, { hollowBottom, hollowTop }: Site, seaY: number): void {
  stack.runs = stack.runs
    .flatMap((run) => [
      { ...run, bottom: Math.max(run.bottom, hollowTop) },
      { ...run, top: Math.min(run.top, hollowBottom) },
    ])
    .filter(({ top, bottom }) => top > bottom);
  if (hollowBottom <= seaY) stack.waterY = seaY;
}

/** What is built on the land. `sites` are the middles of the tile's cells. */
export interface Buildings {
  readonly places: Clearings;
  levelTile(tile: Tile, sites: readonly Site[]): void;
  show(tile: Tile, sites: readonly Site[], stacks: Stacks): void;
}

/** Finds a tile's stacks by sampling the generator's fields at the middle of each cell. It makes no columns. */
export class TileSurvey {
  private readonly sites = Array.from({ length: TILE_CELLS * TILE_CELLS }, () => new Site());
  private readonly tints: TintField;
  private readonly trees: FarTrees;

  constructor(
    private readonly terrain: Terrain,
    private readonly buildings?: Buildings,
  ) {
    this.tints = new TintField(terrain);
    this.trees = new FarTrees(terrain, new Features(terrain, undefined, buildings?.places), this.sites);
  }

  survey(tile: Tile): Stacks {
    const { terrain, sites } = this;
    const width = cellBlocks(tile.level);
    const [west, north] = [tile.x, tile.z].map((place) => place * tileBlocks(tile.level) + width / 2);
    sites.forEach((site, cell) => {
      terrain.sketchAt(west + (cell % TILE_CELLS) * width, north + Math.floor(cell / TILE_CELLS) * width, width, site);
    });
    this.buildings?.levelTile(tile, sites);
    for (const site of sites) site.height = roundHeight(site, Math.max(width * HEIGHT_STEP_CELLS, 1));
    const grounds = sites.map((site) => terrain.groundAt(site));
    const crowns = this.trees.over(tile, grounds);
    const stacks = sites.map((site, cell) => {
      const besideY = this.lowestBeside(cell, width);
      const stack: Stack = { runs: crowns[cell], waterY: null, tints: this.tintsAt(site), besideY };
      this.addWater(stack, cell, width);
      this.addGround(stack, site, grounds[cell], width, besideY);
      return stack;
    });
    this.buildings?.show(tile, sites, stacks);
    return stacks;
  }

  private tintsAt(site: Site): number[] {
    const colours = this.tints.sample(site);
    const pack = (at: number): number => (colours[at] << 16) | (colours[at + 1] << 8) | colours[at + 2];
    return [pack(0), pack(3), pack(6)];
  }

  /** How far down a cell's sides can be seen. */
  private lowestBeside(cell: number, width: number): number {
    const { sites, terrain } = this;
    const { x, z } = sites[cell];
    const heightToward = (east: number, south: number): number => {
      const isInTile = (((cell % TILE_CELLS) + east) | (Math.floor(cell / TILE_CELLS) + south)) >>> 0 < TILE_CELLS;
      return isInTile
        ? sites[cell + south * TILE_CELLS + east].height
        : terrain.heightAt(x + east * width, z + south * width);
    };
    return Math.min(heightToward(-1, 0), heightToward(1, 0), heightToward(0, -1), heightToward(0, 1));
  }

  /** Only level water is drawn as water. Ice, lava and the face of a fall are runs. */
  private addWater(stack: Stack, cell: number, width: number): void {
    const { sites, terrain } = this;
    const site = sites[cell];
    const { x, z, height, waterY } = site;
    if (height >= waterY) return;
    const surface = surfaceOf(site, terrain.biomes[site.biome]);
    if (surface !== BLOCK.water) {
      const run = plainRun(waterY + 1, 0, surface);
      if (surface === BLOCK.lava) run.light = FarLight.lamp - 1;
      return addRun(stack, run, 0);
    }
    let below = waterY;
    for (const [east, south] of waterY > terrain.seaY ? SIDES : []) {
      const [besideX, besideZ] = [x + east * width, z + south * width];
      const level = terrain.waterAt(besideX, besideZ);
      if (level < below && terrain.heightAt(besideX, besideZ) < level) below = level;
    }
    // Packed ice has the colour of a fall's foam.
    if (waterY - below > Math.max(width / 2, 2)) addRun(stack, plainRun(waterY + 1, 0, BLOCK.packed_ice), 0);
    else stack.waterY = waterY;
  }

  private addGround(stack: Stack, site: Site, ground: Ground | null, width: number, lowest: number): void {
    const { height, waterY } = site;
    const { strata } = this.terrain.biomes[site.biome];
    if (height < waterY && stack.waterY === null) return;

    // Drifts hide the dirt of the steps in snowy ground.
    const state = ground?.snowy && height >= waterY ? BLOCK.snow_block : this.terrain.topBlockAt(site, ground);
    stack.runs.push(plainRun(height + 1, height, state));
    const rockTop = height - (ground?.soilDepth ?? 0);
    if (ground && height > lowest) addRun(stack, plainRun(height, rockTop, ground.soil), width);
    const dip = strata?.dip(site.x, site.z) ?? 0;
    // Beds thinner than half a cell would not be seen.
    for (let y = rockTop - 1; y > lowest; y--) {
      const rock = strata && y >= this.terrain.strataFloor ? strata.beds[y + dip] : BLOCK.stone;
      addRun(
        stack,
        plainRun(y + 1, y, height - y < site.ice ? iceAt(height - y) : rock),
        ground && y >= height - width ? width : width / 2,
      );
    }
    stack.runs[stack.runs.length - 1].bottom = 0;
    // A hollow that is lower than a cell is wide would not be seen.
    if (site.hollowTop - site.hollowBottom > width && site.hollowTop < height)
      hollowOut(stack, site, this.terrain.seaY);
  }
}
