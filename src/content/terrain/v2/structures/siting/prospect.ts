import { Site } from '../../../common/biome';
import type { Terrain } from '../../../common/terrain';
import { turned } from './place';

/** What eight points round a spot are like. */
export interface Ring {
  /** How many are in water. */
  wet: number;
  /** The most that one's surface lies above or below the spot's. */
  unevenness: number;
  /** How far they lie below the spot, on average. */
  drop: number;
  /** The `turns` that face downhill, or as nearly so as is dry and easy to walk. */
  downhill: number;
}

const GENTLE_DROP = 2;

function surfaceOf({ elevation, waterY }: Site): number {
  return Math.max(elevation, waterY);
}

/** A spot that is being rated for a structure. It looks only at even x and z, where the land costs a quarter as much. */
export class Prospect {
  readonly site = new Site();
  private readonly other = new Site();

  constructor(readonly terrain: Terrain) {}

  moveTo(x: number, z: number): Site {
    this.terrain.survey(x & ~1, z & ~1, this.site);
    return this.site;
  }

  ring(radius: number): Ring {
    const { site, other } = this;
    const ring = { wet: 0, unevenness: 0, drop: 0, downhill: 0 };
    const diagonal = Math.round(radius * 0.7);
    let best = -Infinity;
    for (let point = 0; point < 8; point++) {
      const [x, z] = point < 4 ? turned(0, radius, point) : turned(diagonal, diagonal, point);
      this.terrain.survey((site.x + x) & ~1, (site.z + z) & ~1, other);
      const drop = surfaceOf(site) - surfaceOf(other);
      ring.wet += Number(other.height < other.waterY);
      ring.unevenness = Math.max(ring.unevenness, Math.abs(drop));
      ring.drop += drop / 8;
      const ease = -Math.abs(drop - GENTLE_DROP) - 100 * Number(other.height < other.waterY);
      if (point < 4 && ease > best) [best, ring.downhill] = [ease, point];
    }
    return ring;
  }
}
