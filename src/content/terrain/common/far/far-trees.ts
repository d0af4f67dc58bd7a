import { FAR_KIND, FarKind } from '../../../../engine/blocks/far-look';
import { AIR } from '../../../../engine/blocks/states';
import { hash2, hash3, Random, toUnit } from '../../../../core/random';
import { plainRun, type Run } from '../../../../engine/world/far-stack';
import { cellBlocks, FINEST_LEVEL, type Tile, TILE_CELLS, tileBlocks } from '../../../../engine/world/far-tiles';
import type { Ground, Site } from '../biome';
import { Brush, type Canvas, type Feature } from '../features/brush';
import { BARREN, FEATURE_CELL_BLOCKS, type Features, MAX_FEATURE_REACH } from '../features/features';
import { crownSnowOver } from '../ground-cover';
import { LEAVES, SNOW_LAYERS } from '../palette';
import type { Terrain } from '../terrain';

/** Up to this level a cell is smaller than a crown, so the very trees are drawn that stand there when one comes near. */
const LAST_TRUE_LEVEL = 2;
/** Leaves this close under other leaves join their run. A crown's small gaps are not worth their quads. */
const WIDEST_GAP = 4;

/** Keeps what a shape draws on the middles of a tile's cells. */
class SampledCanvas implements Canvas {
  readonly runs = Array.from({ length: TILE_CELLS * TILE_CELLS }, (): Run[] => []);
  /** Of the shape being drawn. Its trunk is kept wherever it stands, or most crowns would hang in the air. */
  root: Feature | null = null;

  constructor(
    private readonly first: Site,
    private readonly level: number,
  ) {}

  contains(x: number, z: number): boolean {
    return this.isSampled(x, z) || (x === this.root?.x && z === this.root.z && this.cellAt(x, z) >= 0);
  }

  get(): number {
    return AIR;
  }

  set(x: number, y: number, z: number, state: number): void {
    if (FAR_KIND[state] === FarKind.nothing || (LEAVES.has(state) && !this.isSampled(x, z))) return;
    const runs = this.runs[this.cellAt(x, z)];
    const run = runs.find(
      (other) => other.state === state && y >= other.bottom - WIDEST_GAP && y < other.top + WIDEST_GAP,
    );
    if (!run) return void runs.push({ top: y + 1, bottom: y, state, cap: state });
    run.top = Math.max(run.top, y + 1);
    run.bottom = Math.min(run.bottom, y);
  }

  private isSampled(x: number, z: number): boolean {
    return (((x - this.first.x) | (z - this.first.z)) & ~((TILE_CELLS - 1) << this.level)) === 0;
  }

  /** −1 outside the tile. */
  private cellAt(x: number, z: number): number {
    const half = cellBlocks(this.level) / 2;
    const cellX = (x - this.first.x + half) >> this.level;
    const cellZ = (z - this.first.z + half) >> this.level;
    return (cellX | cellZ) & ~(TILE_CELLS - 1) ? -1 : cellZ * TILE_CELLS + cellX;
  }
}

/** Puts runs in order from the top down, with none inside another or in the ground. Leaves hide the wood in them. */
function settle(runs: Run[], groundTop: number): Run[] {
  const settled: Run[] = [];
  const rank = ({ top, state }: Run): number => top + (LEAVES.has(state) ? WIDEST_GAP : 0);
  for (const run of runs.sort((a, b) => rank(b) - rank(a))) {
    const top = Math.min(run.top, settled.at(-1)?.bottom ?? Infinity);
    const bottom = Math.max(run.bottom, groundTop);
    if (top > bottom) settled.push({ ...run, top, bottom });
  }
  return settled;
}

function isInWood(runs: Run[][], cell: number): boolean {
  return [-TILE_CELLS, -1, 0, 1, TILE_CELLS].every((step) => runs[cell + step]?.some(({ state }) => LEAVES.has(state)));
}

/** What stands on the ground of a tile. */
export class FarTrees {
  /** `sites` holds the cells of whichever tile is being surveyed. */
  constructor(
    private readonly terrain: Terrain,
    private readonly features: Features,
    private readonly sites: Site[],
  ) {}

  over(tile: Tile, grounds: (Ground | null)[]): Run[][] {
    const { sites } = this;
    const found =
      tile.level <= LAST_TRUE_LEVEL
        ? this.draw(tile)
        : sites.map((site, cell) => this.guess(site, grounds[cell], tile.level));
    return found.map((unsettled, cell) => {
      const { x, z, height, waterY } = sites[cell];
      let runs = settle(unsettled, Math.max(height, waterY) + 1);
      // No one sees the floor of a wood from so far.
      if (tile.level === LAST_TRUE_LEVEL && height >= waterY && runs.length > 0 && isInWood(found, cell))
        runs = [{ ...runs[0], bottom: height + 1 }];
      const isSnowedOn = toUnit(hash2(this.terrain.seed, x, z)) < crownSnowOver(grounds[cell]);
      if (isSnowedOn && LEAVES.has(runs[0]?.state)) runs[0].cap = SNOW_LAYERS[1];
      return runs;
    });
  }

  private draw({ level, x, z }: Tile): Run[][] {
    const canvas = new SampledCanvas(this.sites[0], level);
    const cellsAlong = (place: number): number[] =>
      [-MAX_FEATURE_REACH, tileBlocks(level) + MAX_FEATURE_REACH].map((offset) =>
        Math.floor((place * tileBlocks(level) + offset) / FEATURE_CELL_BLOCKS),
      );
    const [[west, east], [north, south]] = [cellsAlong(x), cellsAlong(z)];
    for (let cellZ = north; cellZ <= south; cellZ++) {
      for (let cellX = west; cellX <= east; cellX++) {
        const feature = this.features.inCell(cellX, cellZ);
        if (!feature || feature.shape.fromAfar === null) continue;
        canvas.root = level === FINEST_LEVEL && feature.shape.crown ? feature : null;
        (feature.shape.fromAfar ?? feature.shape.draw)(new Brush(canvas, feature), new Random(feature.seed));
      }
    }
    return canvas.runs;
  }

  /** A crown with the odds that one of this biome's would cover the site. */
  private guess(site: Site, ground: Ground | null, level: number): Run[] {
    const biome = this.terrain.biomes[site.biome];
    const roll = (purpose: number): number => toUnit(hash3(this.terrain.seed, site.x, purpose, site.z));
    const floe = site.height < site.waterY && biome.inWater?.(site, roll(0))?.crown;
    if (floe) return [plainRun(site.waterY + 1 + floe.top, site.waterY + 1, floe.leaves)];
    if (site.elevation < site.waterY + 0.7 || !ground || BARREN.has(ground.top)) return [];
    const { crown, maxSlope } = biome.tree(site, roll(0));
    if (!crown || site.slope > maxSlope) return [];
    const crownShare = crown.radius / FEATURE_CELL_BLOCKS;
    const crownsOver = biome.treeCover(site) * Math.PI * crownShare * crownShare;
    // The odds of none are e^−n, by a series that every browser sums alike.
    if (roll(1) * (1 + crownsOver * (1 + crownsOver * (1 / 2 + crownsOver / 6))) < 1) return [];
    // It reaches the ground. Under a crown this wide, a gap would make it a slab in the air.
    const step = cellBlocks(level) / 2;
    const top = Math.max(Math.round((site.height + crown.top * (0.75 + 0.3 * roll(2))) / step) * step, site.height + 4);
    return [plainRun(top, site.height + 1, crown.leaves)];
  }
}
