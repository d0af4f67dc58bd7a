import { columnKey } from '../../../../core/coordinates';
import { Site } from '../../common/biome';
import type { Roof } from '../../common/caves/carver';
import { CaveField } from '../../common/caves/cave-field';
import { WORLD_HEIGHT } from '../../common/levels';
import type { SiteGrid } from '../../common/site-grid';
import type { Terrain } from '../../common/terrain';

/** The least rock between a cave and the ground above it or beside it. */
export const ROOF_BLOCKS = 5;
/** Caves taper away over this many blocks, so that their tops are domes and not cut flat. */
const TAPER_BLOCKS = 16;
/** Heights are kept for a square of this many points each way, which wraps round. A power of two. */
const KEPT_SIDE = 32;
/** This far from the shore no overhang has the sea under it, so the heights past a column's border are enough. */
const INLAND_BLOCKS = 150;

/** The cave noise, closing toward the lowest ground within a dozen blocks. That keeps it back from cliffs too. */
export class BuriedCaveField extends CaveField {
  private readonly keptPoints = new Float64Array(KEPT_SIDE * KEPT_SIDE).fill(NaN);
  private readonly keptHeights = new Int16Array(KEPT_SIDE * KEPT_SIDE);
  private lastCell = NaN;
  private lastLowest = 0;

  constructor(
    private readonly terrain: Terrain,
    bias: number,
  ) {
    super(terrain.seed, bias);
  }

  override sample(x: number, y: number, z: number): number {
    const depth = this.lowestAround(x >> 3, z >> 3) - y;
    if (depth <= ROOF_BLOCKS) return 1;
    const taper = Math.max(0, 1 - (depth - ROOF_BLOCKS) / TAPER_BLOCKS);
    return super.sample(x, y, z) + 0.6 * taper * taper;
  }

  /** In cells of 8 blocks. */
  private lowestAround(cellX: number, cellZ: number): number {
    if (this.lastCell === columnKey(cellX, cellZ)) return this.lastLowest;
    let lowest = Infinity;
    for (let z = cellZ - 1; z <= cellZ + 1; z++) {
      for (let x = cellX - 1; x <= cellX + 1; x++) {
        const at = (z & (KEPT_SIDE - 1)) * KEPT_SIDE + (x & (KEPT_SIDE - 1));
        if (this.keptPoints[at] !== columnKey(x, z)) {
          this.keptHeights[at] = this.terrain.heightAt(x * 8 + 2, z * 8 + 2);
          this.keptPoints[at] = columnKey(x, z);
        }
        lowest = Math.min(lowest, this.keptHeights[at]);
      }
    }
    this.lastCell = columnKey(cellX, cellZ);
    return (this.lastLowest = lowest);
  }
}

/** The y of the highest block that has only rock and soil under it. */
export function solidTop({ height, ice, hollowBottom, hollowTop }: Site): number {
  return hollowTop > hollowBottom ? hollowBottom - 1 : height - ice;
}

/** The exact limit, block by block. Water lies only above `solidTop`, so no cave under this can touch any. */
export class ColumnRoof implements Roof {
  /** At `z * 16 + x`. */
  readonly ceilings = new Int16Array(256);
  lowest = 0;
  highest = 0;
  private readonly site = new Site();

  constructor(
    private readonly terrain: Terrain,
    private readonly grid: SiteGrid,
  ) {}

  survey(): void {
    let [lowest, highest] = [WORLD_HEIGHT, 0];
    for (let cell = 0; cell < 256; cell++) {
      const x = cell & 15;
      const z = cell >> 4;
      const across = Math.min(this.topAt(x - 1, z), this.topAt(x, z), this.topAt(x + 1, z));
      this.ceilings[cell] = Math.min(across, this.topAt(x, z - 1), this.topAt(x, z + 1)) + 1 - ROOF_BLOCKS;
      lowest = Math.min(lowest, this.ceilings[cell]);
      highest = Math.max(highest, this.ceilings[cell]);
    }
    [this.lowest, this.highest] = [lowest, highest];
  }

  /** Past the border, where it only decides which walls bear ore, it is that of the nearest block inside. */
  at(localX: number, localZ: number): number {
    return this.ceilings[Math.min(Math.max(localZ, 0), 15) * 16 + Math.min(Math.max(localX, 0), 15)];
  }

  private topAt(localX: number, localZ: number): number {
    const { grid, site } = this;
    if (((localX | localZ) & ~15) === 0) return solidTop(grid.at(localX, localZ));
    const [corner] = grid.sites;
    if (corner.coast > INLAND_BLOCKS) return grid.heightAt(localX, localZ);
    this.terrain.survey(corner.x + localX, corner.z + localZ, site);
    return solidTop(site);
  }
}
