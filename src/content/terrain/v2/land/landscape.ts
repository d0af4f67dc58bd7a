import { clamp, lerp, smoothstep, wrap } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';

import { hashText, Random } from '../../../../core/random';
import { Water } from '../../common/biome';
import { HIGHEST_GROUND, LOWEST_GROUND, SEA_Y } from '../levels';
import { Arches } from './arches';
import { BADLANDS, DESERT, type Geography, Setting, TAIGA, WETLAND } from './geography';
import { Gullies } from './gullies';
import { Peaks } from './peaks';
import { BANK_BLOCKS, type Point } from './point';
import { Valleys } from './valleys';
import { Volcano } from './volcano';

/** Above this, ridges are reined in more and more, so that the peaks stand out of them. */
const REIN_Y = 205;

const DUNE_SPACING_BLOCKS = 74;
/** The share of a dune that is the gentle windward side. The rest is its slip face. */
const WINDWARD_SHARE = 0.7;

/** Shapes the land at a point, one landform after another. */
export class Landscape {
  readonly valleys: Valleys;
  readonly arches: Arches;

  private readonly setting = new Setting();
  private readonly gullies: Gullies;
  private readonly volcano: Volcano;
  private readonly hills: Fbm;
  private readonly knolls: Fbm;
  private readonly crags: Fbm;
  private readonly hardness: Fbm;
  private readonly peaks: Peaks;
  private readonly wind: [number, number];

  // The noises at the point being shaped.
  private hill = 0;
  private knoll = 0;
  private crag = 0;

  constructor(
    seed: number,
    private readonly geography: Geography,
  ) {
    this.valleys = new Valleys(seed, geography);
    this.arches = new Arches(seed, geography, (x, z, point) => this.shapeGround(x, z, point));
    this.gullies = new Gullies(seed);
    this.hills = new Fbm(seed, 'hills', 380, 2, 0.5);
    this.knolls = new Fbm(seed, 'knolls', 96, 2, 0.42);
    this.crags = new Fbm(seed, 'crags', 23, 2, 0.5);
    this.hardness = new Fbm(seed, 'hardness', 560, 2, 0.4);
    const setting = new Setting();
    this.peaks = new Peaks(seed, (x, z) => {
      const { uplift, coast } = geography.sample(x, z, setting);
      if (uplift < 0.3 || coast < 80) return 0;
      this.valleys.warp(x, z, uplift);
      this.valleys.sample(0, 0, 0);
      return smoothstep(-0.1, 0.9, uplift) * smoothstep(20, 125, this.valleys.clearance);
    });
    this.volcano = new Volcano(this.knolls);
    this.wind = new Random(hashText('wind', seed)).direction();
  }

  shape(x: number, z: number, point: Point): Point {
    this.shapeGround(x, z, point);
    this.arches.raise(point, this.crag);
    return point;
  }

  private shapeGround(x: number, z: number, point: Point): Point {
    const { valleys } = this;
    const setting = this.geography.sample(x, z, this.setting);
    this.hill = this.hills.at(x, z);
    this.knoll = this.knolls.at(x, z);
    this.crag = this.crags.at(x, z);
    point.x = x;
    point.z = z;
    point.coast = setting.coast;
    point.warmth = setting.warmth;
    point.frost = setting.shares[TAIGA] + (setting.region?.kind === 'glacier' ? 0.4 * setting.regionWeight : 0);
    point.ridge = point.scree = point.reef = point.cone = point.lava = point.ice = point.hollowY = 0;
    point.hollow = -4;
    point.elevation = point.waterY = SEA_Y;
    point.edge = 99;
    this.chooseBiomes(point);

    const hardness = this.hardness.at(x, z);
    if (setting.coast > -260 || setting.region) {
      this.erode(point, hardness);
      this.addLandforms(point, hardness);
      point.elevation = Math.max(point.elevation, valleys.berm);
    }
    if (setting.coast < 240) this.meetSea(point, hardness);
    if (setting.region?.kind === 'jungle') this.raiseKarst(point);
    if (point.edge < 16) this.cutChannel(point);
    if (setting.region?.kind === 'glacier') this.layIce(point);
    if (point.edge >= BANK_BLOCKS) {
      point.waterY = SEA_Y;
      point.water = setting.coast > 60 && point.elevation < SEA_Y + 3 ? Water.lake : Water.sea;
    }
    if (setting.coast < 0 && point.waterY === SEA_Y) point.water = Water.sea;
    return point;
  }

  private chooseBiomes(point: Point): void {
    const { weights } = this.setting;
    let first = 0;
    let second = 1;
    for (let biome = 1; biome < weights.length; biome++) {
      if (weights[biome] > weights[first]) {
        second = first;
        first = biome;
      } else if (weights[biome] > weights[second]) second = biome;
    }
    point.weight = weights[(point.biome = Math.min(first, second))];
    point.nextWeight = weights[(point.nextBiome = Math.max(first, second))];
  }

  /** Valleys, the ridges and peaks between them, and the gullies down their sides. */
  private erode(point: Point, hardness: number): void {
    const { valleys, peaks, volcano, hill, knoll } = this;
    const { x, z } = point;
    const { uplift, plain, relief, shares, coast, region } = this.setting;
    const plateau = smoothstep(0.25, 0.7, shares[BADLANDS]);
    const headland = smoothstep(0, 0.4, hardness) * smoothstep(520, 60, coast) * (1 - shares[WETLAND]);
    const hills = (4 + 30 * relief * relief) * smoothstep(-0.7, 0.9, hill + 0.3 * knoll) + 1.5 * knoll;
    const ceiling =
      plain + hills + 30 * headland + plateau * (52 + 34 * hill + 10 * knoll) + 330 * uplift * (0.35 + 0.65 * uplift);

    const steepness =
      0.17 + 0.1 * relief + 0.3 * headland * (1 - uplift) + 0.45 * plateau + uplift * (0.4 + 0.2 * hill);
    // This comes first, as siting a peak samples the valleys.
    if (uplift > 0.08) peaks.sample(x + 13 * knoll, z + 30 * hill);
    valleys.warp(x, z, uplift);
    // Frays the banks, and the cliffs of falls.
    valleys.planX += 1.6 * this.crag;
    valleys.planZ -= 1.6 * this.crag;
    valleys.sample(steepness, ceiling, smoothstep(0.6, 0.15, uplift));
    let { height, slopeX, slopeZ } = valleys;
    if (height > REIN_Y) {
      const over = (height - REIN_Y) / 50;
      height = REIN_Y + (height - REIN_Y) / Math.sqrt(1 + over * over);
    }
    let summit = 0;
    if (uplift > 0.08) {
      const room =
        smoothstep(-10, 110, valleys.clearance) * smoothstep(0, 25, valleys.clearance) * smoothstep(0.08, 0.3, uplift);
      const share = room * smoothstep(-16, 24, peaks.height - height);
      height += room * Math.max(peaks.height - height, 0);
      summit = share * smoothstep(100, 0, peaks.distance);
      slopeX = lerp(slopeX, peaks.slopeX, share);
      slopeZ = lerp(slopeZ, peaks.slopeZ, share);
    }
    const footing = smoothstep(-4, 44, height - valleys.floor) * smoothstep(0, 50, valleys.clearance);
    let depth = 19 * footing * Math.min(steepness + 0.12, 1) * (1 - 0.7 * shares[DESERT]) * (1 - 0.7 * summit);
    point.edge = valleys.edge;
    point.waterY = valleys.waterY;
    point.water = valleys.isLake ? Water.lake : Water.river;

    if (region?.kind === 'volcano') {
      volcano.sample(region, x, z);
      const share = smoothstep(-14, 14, volcano.height - height) * smoothstep(0, 0.1, volcano.cone);
      height = lerp(height, volcano.height, share);
      slopeX = lerp(slopeX, volcano.slopeX, share);
      slopeZ = lerp(slopeZ, volcano.slopeZ, share);
      depth = lerp(
        depth,
        24 * Math.sqrt(volcano.cone) * smoothstep(1.04, 0.8, volcano.cone) * smoothstep(0, 50, volcano.edge),
        share,
      );
      point.cone = volcano.cone;
      point.lava = volcano.cooled * share;
      if (volcano.edge < point.edge)
        [point.edge, point.waterY, point.water] = [volcano.edge, volcano.lavaY, Water.lava];
    }

    if (depth > 0) {
      const gully = this.gullies.at(x + 9 * knoll, z + 2 * this.crag, slopeX, slopeZ, depth);
      height += depth * (gully - 0.6) * smoothstep(0, 30, point.edge);
      point.ridge = clamp(gully, -1, 1) * smoothstep(0, 6, depth);
      // Rubble runs down the high gullies, and fans out as it leaves them.
      const spread = smoothstep(90, 20, height - valleys.floor);
      point.scree =
        smoothstep(0.1, -0.2, gully + 0.4 - 0.4 * spread) *
        smoothstep(0.5, 0.9, footing) *
        smoothstep(140, 175, height) *
        smoothstep(0.4, 0.7, uplift);
    }
    point.elevation = Math.min(height + (0.35 + 0.11 * depth) * this.crag, HIGHEST_GROUND);
  }

  private addLandforms(point: Point, hardness: number): void {
    const { hill, knoll, crag } = this;
    const { x, z } = point;
    const { weights, shares, uplift } = this.setting;
    const dryness = smoothstep(4, 26, point.edge) * smoothstep(0.3, 0.1, point.cone);
    const mesas = smoothstep(0.3, 0.55, shares[BADLANDS]);
    if (mesas > 0) this.terrace(point, 24, 1.6 * crag - SEA_Y - 5, mesas * dryness);
    else if (uplift > 0.2) {
      // Hard beds crop out here and there, each at its own level, so that none runs round a mountain like a contour line.
      const outcrop =
        smoothstep(0.05, 0.5, 0.6 * knoll + hardness) *
        smoothstep(0.2, 0.5, uplift) *
        smoothstep(0.3, 0.15, shares[BADLANDS]);
      const high = smoothstep(12, 40, point.elevation - this.valleys.floor) * smoothstep(245, 205, point.elevation);
      this.terrace(point, 38, 46 * hill + 3 * crag, 0.8 * outcrop * high * dryness);
    }

    if (weights[DESERT] > 0) {
      const along = wrap((x * this.wind[0] + z * this.wind[1]) / DUNE_SPACING_BLOCKS + 0.3 * knoll + 1.1 * hill, 1);
      // Both sides curve up from the trough and meet at an angle, which makes the crest sharp.
      const rise = along < WINDWARD_SHARE ? along / WINDWARD_SHARE : (1 - along) / (1 - WINDWARD_SHARE);
      const size = 11 + 5 * hardness + 4 * knoll;
      point.elevation += weights[DESERT] * dryness * (size * rise * rise * (1.6 - 0.6 * rise) - 0.3 * crag);
    }
    const marsh = smoothstep(0.3, 0.55, shares[WETLAND]) * smoothstep(SEA_Y + 34, SEA_Y + 8, point.elevation);
    if (marsh > 0) point.elevation = lerp(point.elevation, SEA_Y + 0.9 + 3.4 * knoll + 1.5 * crag + 2 * hill, marsh);
  }

  /** Breaks an even slope into benches, and cliffs that overhang aprons of their own rubble. */
  private terrace(point: Point, spacing: number, shift: number, amount: number): void {
    if (amount === 0) return;
    const along = wrap((point.elevation + shift) / spacing, 1);
    const apron = smoothstep(0.05, 0.75, along);
    const stepped = 0.12 * along + 0.33 * apron + 0.55 * smoothstep(0.56, 0.62, along);
    const foot = point.elevation + amount * spacing * (0.36 - along);
    point.elevation += amount * spacing * (stepped - along);
    point.scree = Math.max(
      point.scree,
      amount * smoothstep(0.1, 0.4, along - 0.15 * point.ridge) * smoothstep(0.6, 0.56, along),
    );
    point.hollowY = foot + 1;
    const room = point.elevation - foot - 5;
    point.hollow = Math.max(Math.min(room, amount * spacing * (0.3 + 0.3 * this.knoll - 4 * (along - 0.62))), -4);
  }

  /** Beaches, cliffs and their stacks, and the sea's floor. */
  private meetSea(point: Point, hardness: number): void {
    const { hill, knoll, crag } = this;
    const { coast, warmth, uplift } = this.setting;
    const cliff = smoothstep(0.05, 0.25, hardness + uplift) * smoothstep(SEA_Y + 3, SEA_Y + 12, point.elevation);
    const shelf = smoothstep(0.5, 0.62, warmth) * smoothstep(0.25, -0.1, hardness);
    const out = -coast - 170 * shelf;
    const depth =
      Math.min(-coast / 22, 4 + 2.5 * knoll + crag) +
      3 * cliff +
      (22 + 4 * hill + 1.5 * knoll) * smoothstep(30, 420, out);
    point.reef = shelf * smoothstep(-30, -80, coast) * smoothstep(130, 30, out);
    const floor = Math.max(SEA_Y + 0.6 - depth + 1.6 * point.reef * crag, LOWEST_GROUND);
    const beach =
      coast < 0
        ? floor
        : lerp(floor, point.elevation, smoothstep(10, 240, coast) * 0.6 + 0.4 * smoothstep(10, 90, coast));

    // A stack is a piece of the cliff that the sea has cut off.
    const stack = 46 * (crag * 0.6 + knoll * 0.6 - 0.52) - Math.max(-coast - 50, 0) / 3;
    const inside = Math.max(coast + 7 * crag + 16 * knoll, stack);
    const top = lerp(SEA_Y, point.elevation, 0.7 + 0.3 * smoothstep(-30, 14, coast));
    const face = lerp(Math.min(floor, SEA_Y - 2), top, smoothstep(-2, 3, inside));
    point.elevation = lerp(Math.min(beach, point.elevation + 1), face, cliff);
    point.coast = lerp(coast, inside, cliff * smoothstep(-120, -60, coast));
    if (cliff < 0.9 || inside > 12) return;
    point.hollowY = SEA_Y - 1;
    point.hollow = Math.max(Math.min(point.elevation - SEA_Y - 6, 13 + 14 * crag - 1.8 * inside), -4);
  }

  private raiseKarst(point: Point): void {
    const field =
      this.knoll + 0.09 * this.crag - 0.9 * smoothstep(34, 4, point.edge) - 0.9 * (1 - this.setting.regionWeight);
    const height = 62 + 36 * this.hill;
    const foot = point.elevation;
    point.elevation +=
      height *
      (0.16 * smoothstep(0, 0.34, field) + 0.5 * smoothstep(0.28, 0.4, field) + 0.42 * smoothstep(0.2, 0.85, field));
    if (field < 0.2) return;
    point.hollowY = foot + 0.2 * height;
    point.hollow = Math.max(
      Math.min(point.elevation - point.hollowY - 8, 9 + 14 * this.crag - 90 * (field - 0.34)),
      -4,
    );
  }

  private cutChannel(point: Point): void {
    const { edge, waterY, elevation } = point;
    const deepest = point.water === Water.lava ? 2 : Math.min(1.6 + 0.3 * this.valleys.halfWidth, 9) + this.crag;
    const bank = lerp(waterY + 0.3 * edge, Math.max(elevation, waterY + 0.4), smoothstep(0, 14, edge));
    const shaped =
      edge < 0
        ? waterY + (deepest * edge) / (deepest - edge)
        : lerp(bank, elevation, smoothstep(BANK_BLOCKS + 2, 16, edge));
    // At the sea's level a river needs no banks.
    point.elevation = waterY === SEA_Y ? Math.min(elevation, shaped) : shaped;
    point.hollow = -4;
  }

  /** Ice fills the valleys, and leaves the peaks standing out of it. It ends in a snout. */
  private layIce(point: Point): void {
    const { valleys } = this;
    const { regionWeight } = this.setting;
    const surface =
      valleys.floor - 5 + 36 * Math.sqrt(smoothstep(0.5, 0.8, regionWeight)) * (0.45 + 0.55 * this.setting.uplift);
    const thickness = surface - point.elevation;
    if (thickness <= 0 || regionWeight <= 0.5) return;
    const crack = Math.abs(wrap(surface / 3.5 + 0.5 * this.crag + this.knoll, 1) - 0.5);
    const crevasse = smoothstep(0.14, 0.04, crack) * smoothstep(-0.1, 0.3, this.knoll) * Math.min(thickness * 0.5, 11);
    point.ice = thickness - crevasse;
    point.elevation += point.ice;
    point.hollow = -4;
    point.scree = point.ridge = 0;
  }
}
