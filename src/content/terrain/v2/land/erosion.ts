import { clamp, lerp, smoothstep } from '../../../../core/math';
import { Water } from '../../common/biome';
import { HIGHEST_GROUND } from '../levels';
import { BADLANDS, DESERT, type Geography, Setting, WETLAND } from './geography';
import { Gullies } from './gullies';
import type { Locale } from './locale';
import { Peaks } from './peaks';
import type { Point } from './point';
import type { Region } from './regions';
import { Valleys } from './valleys';
import { Volcano } from './volcano';

/** Above this, ridges are reined in more and more, so that the peaks stand out of them. */
const REIN_Y = 215;

/** Valleys, the ridges and peaks between them, and the gullies down their sides. */
export class Erosion {
  readonly valleys: Valleys;

  // The steps of `shape` hand these on. V8 inlines only so much into one function, and boxes numbers for other calls.
  slopeX = 0.5;
  slopeZ = 0.5;
  private height = 0.5;
  /** From 0 to 1 at a summit. */
  private summit = 0.5;
  /** From 0 on a valley's floor to 1 well up its side. */
  private footing = 0.5;
  /** Of the gullies. */
  private depth = 0.5;

  private readonly peaks: Peaks;
  private readonly volcano: Volcano;
  private readonly gullies: Gullies;

  constructor(seed: number, geography: Geography) {
    this.valleys = new Valleys(seed, geography);
    this.volcano = new Volcano(seed);
    this.gullies = new Gullies(seed);
    const setting = new Setting();
    this.peaks = new Peaks(seed, (x, z) => {
      const { uplift, coast } = geography.sample(x, z, setting);
      if (uplift < 0.3 || coast < 80) return 0;
      this.valleys.warp(x, z, uplift);
      this.valleys.sample();
      return smoothstep(-0.1, 0.9, uplift) * smoothstep(20, 125, this.valleys.clearance);
    });
  }

  shape(point: Point, locale: Locale): void {
    const { valleys } = this;
    const { uplift, shares, region } = locale;
    this.cutValleys(point, locale);
    this.summit = 0;
    if (uplift > 0.08) this.raisePeaks(locale);
    this.footing = smoothstep(-4, 44, this.height - valleys.floor) * smoothstep(0, 50, valleys.clearance);
    this.depth =
      19 * this.footing * Math.min(valleys.steepness + 0.12, 1) * (1 - 0.7 * shares[DESERT]) * (1 - 0.7 * this.summit);
    point.edge = valleys.edge;
    point.waterY = valleys.waterY;
    point.water = valleys.isLake ? Water.lake : Water.river;
    if (region?.kind === 'volcano') this.raiseVolcano(point, region);
    if (this.depth > 0) this.cutGullies(point, locale);

    const { height, slopeX, slopeZ, depth } = this;
    point.steepness = Math.sqrt(slopeX * slopeX + slopeZ * slopeZ) + depth / 45;
    point.elevation = Math.min(height + (0.35 + 0.11 * depth) * locale.crag, HIGHEST_GROUND);
  }

  private cutValleys({ x, z }: Point, locale: Locale): void {
    const { valleys } = this;
    const { uplift, plain, relief, shares, coast, hardness, hill, knoll, crag } = locale;
    const plateau = smoothstep(0.25, 0.7, shares[BADLANDS]);
    const headland = smoothstep(0, 0.4, hardness) * smoothstep(520, 60, coast) * (1 - shares[WETLAND]);
    const hills = (4 + 30 * relief * relief) * smoothstep(-0.7, 0.9, hill + 0.3 * knoll) + 1.5 * knoll;
    const ceiling =
      plain + hills + 30 * headland + plateau * (52 + 34 * hill + 10 * knoll) + 330 * uplift * (0.35 + 0.65 * uplift);

    const steepness =
      0.17 + 0.1 * relief + 0.3 * headland * (1 - uplift) + 0.45 * plateau + uplift * (0.5 + 0.2 * hill);
    // This comes first, as siting a peak samples the valleys.
    if (uplift > 0.08) this.peaks.sample(x + 16 * knoll, z + 40 * hill);
    valleys.warp(x, z, uplift);
    // Frays the banks, and the cliffs of falls.
    valleys.planX += 1.6 * crag;
    valleys.planZ -= 1.6 * crag;
    valleys.steepness = steepness;
    valleys.ceiling = ceiling;
    valleys.rounding = smoothstep(0.6, 0.15, uplift);
    valleys.sample();
    const { height } = valleys;
    const over = (height - REIN_Y) / 58;
    this.height = height > REIN_Y ? REIN_Y + (height - REIN_Y) / Math.sqrt(1 + over * over) : height;
    this.slopeX = valleys.slopeX;
    this.slopeZ = valleys.slopeZ;
  }

  private raisePeaks({ uplift, knoll }: Locale): void {
    const { peaks } = this;
    const { clearance } = this.valleys;
    const room = smoothstep(-10, 110, clearance) * smoothstep(0, 25, clearance) * smoothstep(0.08, 0.3, uplift);
    const share = room * smoothstep(-16, 24, peaks.height - this.height);
    // Shoulders and lesser summits break the crests.
    const shoulder = 34 * (0.3 - Math.abs(knoll)) * smoothstep(20, 110, peaks.distance);
    this.height += room * Math.max(peaks.height + shoulder - this.height, 0);
    this.summit = share * smoothstep(100, 0, peaks.distance);
    this.slopeX = lerp(this.slopeX, peaks.slopeX, share);
    this.slopeZ = lerp(this.slopeZ, peaks.slopeZ, share);
  }

  private raiseVolcano(point: Point, region: Region): void {
    const { volcano } = this;
    volcano.sample(region, point.x, point.z);
    const { cone, edge } = volcano;
    const share = smoothstep(-14, 14, volcano.height - this.height) * smoothstep(0, 0.1, cone);
    const depth = 22 * smoothstep(0.1, 0.65, cone) * smoothstep(1.04, 0.82, cone) * smoothstep(0, 50, edge);
    this.height = lerp(this.height, volcano.height, share);
    this.slopeX = lerp(this.slopeX, volcano.slopeX, share);
    this.slopeZ = lerp(this.slopeZ, volcano.slopeZ, share);
    this.depth = lerp(this.depth, depth, share);
    point.cone = cone;
    point.lava = volcano.cooled * share;
    if (edge < point.edge) [point.edge, point.waterY, point.water] = [edge, volcano.lavaY, Water.lava];
  }

  private cutGullies(point: Point, { uplift, knoll, crag }: Locale): void {
    const { depth } = this;
    const gully = this.gullies.at(point.x + 9 * knoll, point.z + 2 * crag, this, depth);
    const height = (this.height += depth * (gully - 0.6) * smoothstep(0, 30, point.edge));
    point.ridge = clamp(gully, -1, 1) * smoothstep(0, 6, depth);
    // Rubble runs down the high gullies, and fans out as it leaves them.
    const spread = smoothstep(90, 20, height - this.valleys.floor);
    point.scree =
      smoothstep(0.1, -0.2, gully + 0.4 - 0.4 * spread) *
      smoothstep(0.5, 0.9, this.footing) *
      smoothstep(140, 175, height) *
      smoothstep(0.4, 0.7, uplift);
  }
}
