import { lerp, smoothstep } from '../../../core/math';
import { Fbm } from '../../../core/noise';
import { WATER_LEVEL } from './levels';

const SHORE_ELEVATION = WATER_LEVEL + 0.4;
const LOWLAND_ELEVATION = 154;
const LAKE_DEPTH_BLOCKS = 9;
const RIVER_DEPTH_BLOCKS = 4.5;

/**
 * Lowers land toward a body of water. `bank` is 1 at the top of the bank, 0 at the shore and -1 where the water is
 * deepest. The bank levels out as it nears the shore, which makes the beach.
 */
function sink(elevation: number, bank: number, depth: number): number {
  if (bank >= 1) return elevation;
  if (bank < 0) return Math.min(elevation, SHORE_ELEVATION + depth * (bank < -1 ? -1 : bank * (2 + bank)));
  return Math.min(elevation, lerp(SHORE_ELEVATION + 3 * bank, elevation, smoothstep(0, 1, bank)));
}

/** The lakes and rivers that cut across biomes. */
export class Waterways {
  private readonly lakes: Fbm;
  private readonly rivers: Fbm;

  constructor(seed: number) {
    this.lakes = new Fbm(seed, 'lakes', 250, 4, 0.47);
    this.rivers = new Fbm(seed, 'rivers', 620, 4, 0.42);
  }

  /** `lakes` and `rivers` say how freely each forms here, from 0 to 1. */
  carve(elevation: number, x: number, z: number, lakes: number, rivers: number): number {
    // Lakes keep to low ground: one cut into a mountain would leave a smooth crater.
    const upland = Math.max(0, elevation - LOWLAND_ELEVATION) / 34;
    const lakeBank = (1.27 - 0.85 * lakes - this.lakes.at(x, z)) / 0.5 + upland;
    // A river follows the noise's zero line, and narrows to nothing where it is not welcome.
    const offCourse = Math.abs(this.rivers.at(x, z)) - 0.026 + 0.22 * smoothstep(0.92, 0.5, rivers);
    const withLake = sink(elevation, lakeBank < 0 ? lakeBank * 1.6 : lakeBank, LAKE_DEPTH_BLOCKS);
    return sink(withLake, offCourse / (offCourse < 0 ? 0.026 : 0.14), RIVER_DEPTH_BLOCKS);
  }
}
