import { clamp, lerp, smoothstep } from '../../../../../core/math';
import { Fbm } from '../../../../../core/noise';
import { hash2, Random, toUnit } from '../../../../../core/random';
import { PLINTH_BLOCKS, WALL_PLAY } from '../halls';
import type { PlannedHall } from '../entrance';

const CONE_CELL_BLOCKS = 7;
const LANDING_BLOCKS = 3;

/** What sets the shape of one kind of hall apart. */
export interface Architecture {
  /** How many pillars a hall has for every 50 blocks of radius. */
  pillars: number;
  /** The odds that a cell of 7×7 blocks has a cone hanging from the dome, and a cone rising under it. */
  cones: number;
  /** The least and the most that its lake's shore lies from its middle, in radii. */
  shore: [number, number];
}

interface Pillar {
  x: number;
  z: number;
  /** At its waist. */
  radius: number;
}

/** A hall in one block column. Where the floor is not under the ceiling there is a pillar or a wall. */
export class Profile {
  /** 0 in the middle of the hall, and 1 at its wall. */
  outward = 0;
  /** The y of the floor's top block. */
  floor = 0;
  /** The y of the ceiling's lowest block. */
  ceiling = 0;
  /** The y that the ceiling would have with nothing hanging from it. */
  dome = 0;
  /** The floor is a terrace's own, with no cone or pillar on it. */
  isTerrace = false;
  /** This is the axis of a hanging cone. */
  isConeTip = false;
}

/** A floor that rises in terraces from a lake, under a dome that stands on pillars. */
export class HallShape {
  private readonly lobes: Fbm;
  private readonly swells: Fbm;
  private readonly domes: Fbm;
  readonly patches: Fbm;
  private readonly pillars: Pillar[] = [];
  private readonly shore: number;
  /** The way from the middle to the crown of a natural bridge, as a unit vector, if it has one. */
  private readonly bridge?: [number, number];

  constructor(
    readonly hall: PlannedHall,
    private readonly style: Architecture,
    worldSeed: number,
  ) {
    this.lobes = new Fbm(worldSeed, 'hall walls', 34, 2);
    this.swells = new Fbm(worldSeed, 'hall floors', 21, 2, 0.35);
    this.domes = new Fbm(worldSeed, 'hall domes', 19, 3, 0.45);
    this.patches = new Fbm(worldSeed, 'hall patches', 8, 2);

    const random = new Random(~hall.seed);
    this.shore = random.between(...style.shore);
    const [east, south] = random.direction();
    if (east * (hall.landing[0] - hall.x) + south * (hall.landing[2] - hall.z) < 0) this.bridge = [east, south];
    if (hall.kind === 'dripstone_cave') this.pillars.push({ x: hall.x, z: hall.z, radius: 2.6 });
    const count = (style.pillars * hall.radius) / 50;
    for (let attempt = 0; attempt < 60 && this.pillars.length < count; attempt++) {
      const [x, z] = this.placeAt(random, random.between(0.4, 0.82));
      const isApart = this.pillars.every((other) => Math.abs(other.x - x) + Math.abs(other.z - z) > 17);
      if (isApart && !this.blocksView(x, z, 11)) this.pillars.push({ x, z, radius: random.between(0.9, 2.3) });
    }
  }

  /** A place in any direction from the middle, so many radii out. */
  placeAt(random: Random, share: number): [x: number, z: number] {
    const { x, z, radius } = this.hall;
    const [east, south] = random.direction();
    return [Math.round(x + east * share * radius), Math.round(z + south * share * radius)];
  }

  /** Whether something this wide would stand on the landing or its tunnel, or between them and the hall's middle. */
  blocksView(x: number, z: number, width: number): boolean {
    const { hall } = this;
    const toX = hall.landing[0] - hall.x;
    const toZ = hall.landing[2] - hall.z;
    const length = Math.sqrt(toX * toX + toZ * toZ);
    const along = ((x - hall.x) * toX + (z - hall.z) * toZ) / length;
    return along > 6 && Math.abs((x - hall.x) * toZ - (z - hall.z) * toX) / length < width + 2;
  }

  /** From `farthest` radii out, it gives only `outward`. */
  profileAt(x: number, z: number, profile = new Profile(), farthest = Infinity): Profile {
    const { hall } = this;
    const { level, height, radius, landing } = hall;
    const distance = Math.sqrt((x - hall.x) * (x - hall.x) + (z - hall.z) * (z - hall.z));
    profile.isTerrace = profile.isConeTip = false;
    profile.outward = distance / radius;
    if (profile.outward * (1 - WALL_PLAY) < 1.1)
      profile.outward *= 1 + WALL_PLAY * clamp(1.4 * this.lobes.at(x, z), -1, 1);
    const { outward } = profile;
    if (outward >= farthest) return profile;

    const swell = outward < 1 ? clamp(this.swells.at(x, z), -0.8, 0.8) : 0;
    const island = 3.5 + 2 * swell - (distance * distance) / 22;
    const rise = Math.max(((outward - this.shore) * 11) / (1 - this.shore) + 4.5 * swell, island, 3 - PLINTH_BLOCKS);
    const terrace = level + (rise < 1 ? Math.floor(rise) : 1 + 2 * Math.floor((rise - 1) / 2));
    const bulge = outward < 1 ? clamp(this.domes.at(x, z), -1, 1) : 0;
    const dome = level + 7 + (height - 7) * Math.sqrt(Math.max(1 - outward * outward, 0)) * (0.88 + 0.17 * bulge);
    let floor = terrace;
    let ceiling = dome;

    if (outward < 1) {
      // Pillars flare alike at the foot and the head.
      let flare = 0;
      for (const pillar of this.pillars) {
        const squared = (x - pillar.x) * (x - pillar.x) + (z - pillar.z) * (z - pillar.z);
        if (squared > 144) continue;
        const outside = Math.max(Math.sqrt(squared) - pillar.radius + 1.1 * this.patches.at(x * 2, z * 2), 0);
        const near = Math.max(1 - outside / (4 + 1.6 * pillar.radius), 0);
        flare = Math.max(flare, outside === 0 ? 0.6 : 0.5 * near * near * near);
      }
      const room = Math.max(dome - terrace, 0);
      const cone = this.coneAt(x, z, profile);
      floor += Math.floor(room * Math.max(flare * 0.9, cone * 0.6));
      ceiling -= room * Math.max(flare * 1.1, cone);
    }

    const fromLanding = Math.sqrt((x - landing[0]) * (x - landing[0]) + (z - landing[2]) * (z - landing[2]));
    const onLanding = smoothstep(LANDING_BLOCKS + 5, LANDING_BLOCKS - 1, fromLanding);
    profile.floor = Math.round(lerp(floor, landing[1] - 1, onLanding));
    profile.ceiling = Math.round(Math.max(ceiling, lerp(ceiling, landing[1] + 6, onLanding)));
    profile.dome = Math.round(dome);
    profile.isTerrace = floor === terrace && onLanding === 0;
    return profile;
  }

  /** The rock of the bridge, which is thin at its crown and thick at its feet. Both ends are included. */
  bridgeAt(x: number, z: number): [bottom: number, top: number] | null {
    const { hall, bridge } = this;
    if (!bridge) return null;
    const along = ((x - hall.x) * bridge[1] - (z - hall.z) * bridge[0]) / (0.85 * hall.radius);
    const squared = along * along;
    const aside = (x - hall.x) * bridge[0] + (z - hall.z) * bridge[1] - (0.42 - 0.12 * squared) * hall.radius;
    const room = 1 - (aside * aside) / (5 + 12 * squared) + 0.3 * this.patches.at(x, z);
    if (room < 0) return null;
    const top = hall.level + 9 + 0.22 * hall.height * (1 - squared);
    return [Math.round(top - Math.sqrt(room) * (1.8 + 4 * squared + 12 * squared * squared)), Math.round(top)];
  }

  /** The share of the hall's height that a hanging cone takes here. Each keeps within its own cell. */
  private coneAt(x: number, z: number, profile: Profile): number {
    const cellX = Math.floor(x / CONE_CELL_BLOCKS);
    const cellZ = Math.floor(z / CONE_CELL_BLOCKS);
    const hash = hash2(this.hall.seed, cellX, cellZ);
    const size = toUnit(hash) / this.style.cones;
    if (!(size < 1)) return 0;
    const axisX = cellX * CONE_CELL_BLOCKS + 2 + ((hash & 255) % 3);
    const axisZ = cellZ * CONE_CELL_BLOCKS + 2 + (((hash >> 8) & 255) % 3);
    const near = 1 - Math.sqrt((x - axisX) * (x - axisX) + (z - axisZ) * (z - axisZ)) / (2.2 + 0.8 * size);
    if (near <= 0 || this.blocksView(axisX, axisZ, 3)) return 0;
    profile.isConeTip = near === 1;
    return (0.22 + 0.26 * size) * near * Math.sqrt(near);
  }
}
