import { hash2, hashText, Random } from '../../../../core/random';
import { CellCache } from './cell-cache';

interface Fields {
  coast: number;
  inland: number;
  warmth: number;
  uplift: number;
}

/** Each cell has at most one region of each kind. */
const CELL_BLOCKS = 7000;
/** None is centred this near the origin, which keeps the land that it was chosen for. */
const HOME_BLOCKS = 2200;
const TRIES = 120;

/** Those with the fewest places to go choose first. */
const KINDS = [
  { kind: 'glacier', radius: 1100, suits: ({ warmth, uplift }: Fields) => warmth < 0.36 && uplift > 0.8 },
  {
    kind: 'jungle',
    radius: 1200,
    suits: ({ inland, warmth, uplift }: Fields) =>
      inland > 200 && inland < 1000 && warmth > 0.55 && warmth < 0.8 && uplift < 0.2,
  },
  {
    kind: 'autumn_wood',
    radius: 1050,
    suits: ({ coast, warmth, uplift }: Fields) => coast > 350 && warmth > 0.3 && warmth < 0.5 && uplift < 0.25,
  },
  {
    kind: 'volcano',
    radius: 700,
    suits: ({ coast, warmth, uplift }: Fields) => coast > -700 && coast < 600 && warmth > 0.45 && uplift < 0.05,
  },
] as const;

/** A rare biome. It lies wholly within its circle. */
export interface Region {
  kind: (typeof KINDS)[number]['kind'];
  x: number;
  z: number;
  radius: number;
  /** A unit vector of its own. */
  heading: [number, number];
}

function isWithin(region: Region, x: number, z: number, distance: number): boolean {
  return (x - region.x) * (x - region.x) + (z - region.z) * (z - region.z) < distance * distance;
}

export class Regions {
  private readonly seed: number;
  private readonly cells = new CellCache(8, this.choose.bind(this));

  constructor(
    seed: number,
    private readonly fieldsAt: (x: number, z: number) => Fields,
  ) {
    this.seed = hashText('regions', seed);
  }

  at(x: number, z: number): Region | null {
    for (const region of this.cells.at(Math.floor(x / CELL_BLOCKS), Math.floor(z / CELL_BLOCKS))) {
      if (isWithin(region, x, z, region.radius)) return region;
    }
    return null;
  }

  private choose(cellX: number, cellZ: number): Region[] {
    const random = new Random(hash2(this.seed, cellX, cellZ));
    const regions: Region[] = [];
    for (const { kind, radius, suits } of KINDS) {
      for (let tries = 0; tries < TRIES; tries++) {
        const x = cellX * CELL_BLOCKS + random.integer(radius, CELL_BLOCKS - radius);
        const z = cellZ * CELL_BLOCKS + random.integer(radius, CELL_BLOCKS - radius);
        let isFree = x * x + z * z > HOME_BLOCKS * HOME_BLOCKS;
        for (const other of regions) isFree &&= !isWithin(other, x, z, other.radius + radius);
        if (!isFree || !suits(this.fieldsAt(x, z))) continue;
        regions.push({ kind, x, z, radius, heading: random.direction() });
        break;
      }
    }
    return regions;
  }
}
