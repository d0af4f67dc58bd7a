// What joins a hall to the surface.
import type { Fbm } from '../../../../../core/noise';
import { AIR, STATES } from '../../../../../engine/blocks/states';
import { drawOutcrop, planOutcrop } from '../../../common/caves/outcrop';
import {
  archOver,
  isNearAny,
  MOUTH_CLEARING_BLOCKS,
  type NearestStep,
  nearestSteps,
  TUNNEL_REACH,
} from '../../../common/caves/tunnel';
import type { ColumnBlocks } from '../../../common/column-blocks';
import { BLOCK } from '../../../common/palette';
import type { SiteGrid } from '../../../common/site-grid';
import type { Terrain } from '../../../common/terrain';
import { type ColumnRoof, ROOF_BLOCKS } from '../roof';
import type { PlannedHall } from '../entrance';

const SKYLIGHT_BLOCKS = 7;

/** The steps of the entrance that are nearest to the column's blocks. */
export function stepsOver({ route }: PlannedHall, blocks: ColumnBlocks): NearestStep[] {
  const near = route.filter((step) => isNearAny([step], blocks.west + 7.5, blocks.north + 7.5, 8 + TUNNEL_REACH));
  return [...nearestSteps(near)].filter(({ x, z }) => blocks.contains(x, z));
}

export class Openings {
  constructor(
    private readonly hall: PlannedHall,
    private readonly terrain: Terrain,
    private readonly grid: SiteGrid,
    private readonly roof: ColumnRoof,
    private readonly blocks: ColumnBlocks,
  ) {}

  digTunnel(steps: NearestStep[]): void {
    const { hall, terrain, blocks } = this;
    if (
      hall.route.length > 0 &&
      isNearAny(hall.mouth, blocks.west + 7.5, blocks.north + 7.5, 8 + MOUTH_CLEARING_BLOCKS)
    )
      drawOutcrop(hall.seed, terrain, planOutcrop(terrain, hall.route), blocks);
    for (const step of steps) {
      const arch = archOver(step);
      if (!arch) continue;
      const { x, z, bottom, top } = arch;
      this.cut(x, z, bottom, top);
      // Across a cave it is a bridge of rock, thickest in the middle.
      const deck = Math.min(bottom - 1, this.grid.at(x & 15, z & 15).height);
      for (let y = deck; y >= deck - (step.squared < 3 ? 2 : 1) && step.squared < 7; y--)
        if (blocks.get(x, y, z) === AIR) blocks.set(x, y, z, BLOCK.stone);
    }
  }

  /** A shaft that is narrowest halfway up. */
  digSkylight(outline: Fbm): void {
    const { hall, blocks } = this;
    for (const { x, z, height } of this.grid.sites) {
      const distance = Math.sqrt((x - hall.x) * (x - hall.x) + (z - hall.z) * (z - hall.z));
      if (distance > SKYLIGHT_BLOCKS + 1) continue;
      const outside = distance - (SKYLIGHT_BLOCKS - 1.5) + 1.5 * outline.at(x, z);
      const bottom = hall.level + Math.floor(hall.height * 0.6);
      if (outside < 0) this.cut(x, z, bottom, height);
      else if (outside < 1.5 && blocks.get(x, height, z) === BLOCK.grass_block)
        for (let y = height - 5; y < height; y++)
          blocks.set(x, y, z, y & 2 ? BLOCK.mossy_cobblestone : BLOCK.moss_block);
    }
  }

  /** It stops short of any water that the plan missed, and leaves no sand hanging. */
  private cut(x: number, z: number, bottom: number, top: number): void {
    const { blocks } = this;
    const ceiling = this.roof.at(x & 15, z & 15);
    const isBesideWater = ceiling + ROOF_BLOCKS - 1 < this.grid.at(x & 15, z & 15).waterY;
    if (isBesideWater) top = Math.min(top, ceiling);
    for (let y = bottom; y <= top; y++) blocks.set(x, y, z, AIR);
    if (STATES[blocks.get(x, top + 1, z)].block.falls) blocks.set(x, top + 1, z, BLOCK.sandstone);
  }
}
