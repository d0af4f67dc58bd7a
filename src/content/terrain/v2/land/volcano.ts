import { clamp, smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import type { Region } from './regions';

const FOOT_Y = 44;
const RIM_Y = 284;
const CRATER_BLOCKS = 56;
const LAKE_BLOCKS = 34;
const LAKE_Y = 256;
const FLOW_END_BLOCKS = 300;

/** A cone with a lake of lava in its crater, which spills through a notch. `sample` leaves its results in the fields. */
export class Volcano {
  cone = 0;
  height = 0;
  slopeX = 0;
  slopeZ = 0;
  /** Blocks to the molten lava, and its level. */
  edge = 0;
  lavaY = 0;
  cooled = 0;

  private readonly wander: Fbm;

  constructor(seed: number) {
    this.wander = new Fbm(seed, 'lava', 96, 2, 0.42);
  }

  sample({ x: centreX, z: centreZ, radius, heading }: Region, x: number, z: number): void {
    const [east, south] = [x - centreX, z - centreZ];
    const wander = this.wander.at(x, z);
    const distance = Math.sqrt(east * east + south * south) + 1e-3;
    // Older flows ran down some sides and not others, and built them out.
    const tongue = this.wander.at(centreZ + (east / distance) * 150, centreX + (south / distance) * 150);
    const plain = clamp((radius - distance) / (radius - CRATER_BLOCKS), 0, 1);
    const cone = plain * (1 + 0.45 * tongue * (1 - plain) * (1 - plain));
    const squared = cone * cone;
    const flank = FOOT_Y + (RIM_Y - FOOT_Y) * (0.3 * cone + 0.3 * squared + 0.4 * squared * squared);
    const inside = Math.max(CRATER_BLOCKS + 5 * wander - distance, 0);
    this.cone = cone;
    this.height = Math.max(flank + 5 * wander * squared - 1.4 * inside, Math.min(flank, LAKE_Y));
    // Steeper than it is, so that the gullies run straight down and hardly branch.
    const slope = -1.6 / distance;
    this.slopeX = east * slope;
    this.slopeZ = south * slope;

    const ahead = east * heading[0] + south * heading[1];
    const aside = south * heading[0] - east * heading[1] + 0.14 * ahead * this.wander.at(centreX + ahead, centreZ);
    const width = 2.5 + 7 * smoothstep(FLOW_END_BLOCKS - 60, FLOW_END_BLOCKS, distance);
    const flowEdge = Math.max(Math.abs(aside) - width, -ahead, distance - FLOW_END_BLOCKS);
    this.edge = Math.min(distance - LAKE_BLOCKS - 5 * wander, flowEdge);
    this.lavaY = Math.min(Math.floor(flank - 3) & ~1, LAKE_Y);

    this.cooled = Math.max(
      smoothstep(14 + distance / 7, 6, this.edge + 10 * wander),
      smoothstep(0, 0.2, tongue + 0.25 * wander + 1.5 * cone - 1),
    );
  }
}
