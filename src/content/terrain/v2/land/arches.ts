import type { Landmark } from '../../../../api/world';
import { lerp } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { hash2, hashText, Random } from '../../../../core/random';
import { SEA_Y } from '../levels';
import { CellCache } from './cell-cache';
import { BADLANDS, type Geography, Setting } from './geography';
import type { Landscape } from './landscape';
import { Point } from './point';

/** Each cell has at most one arch, which keeps inside it. */
const CELL_BLOCKS = 720;
const MARGIN_BLOCKS = 60;
const TRIES = 16;

/** A fin of rock that stands out from a cliff, with a hole through it. */
interface Arch {
  /** The middle of the hole's floor. */
  x: number;
  y: number;
  z: number;
  /** A unit vector, away from the cliff. */
  outX: number;
  outZ: number;
  /** Half the hole's width, and the height of the fin's top. */
  span: number;
  height: number;
}

export class Arches {
  // `sample` leaves here the heights of the fin's top and of the hole's roof.
  top = 0;
  roof = 0;

  private readonly roughness: Fbm;
  private readonly seed: number;
  private readonly cells = new CellCache(64, this.choose.bind(this));
  private readonly setting = new Setting();
  private readonly point = new Point();

  constructor(
    seed: number,
    private readonly geography: Geography,
    private readonly landscape: Landscape,
  ) {
    this.roughness = new Fbm(seed, 'arch roughness', 8, 2);
    this.seed = hashText('arches', seed);
  }

  /** Whether an arch stands over ground of this elevation. */
  sample(x: number, z: number, ground: number): boolean {
    const arch = this.cells.at(Math.floor(x / CELL_BLOCKS), Math.floor(z / CELL_BLOCKS));
    if (!arch) return false;
    const { span, height } = arch;
    const out = ((x - arch.x) * arch.outX + (z - arch.z) * arch.outZ) / span;
    const aside = Math.abs((z - arch.z) * arch.outX - (x - arch.x) * arch.outZ);
    if (out < -2 || out > 2.2 || aside > 14) return false;
    const roughness = this.roughness.at(x, z);
    // It is thinnest over the hole, and drops to its outer leg.
    const beyond = Math.max(aside - 2 - 0.9 * out * out - 1.2 * roughness, 0);
    const droop = Math.max(out + 0.1, 0) / 2.1;
    this.top = arch.y + height * (1 - droop * droop * (0.25 + droop * droop)) + roughness - 2.5 * beyond * (1 + beyond);
    this.roof = out * out < 1 ? arch.y + (height - 9) * Math.sqrt(1 - out * out) + roughness : 0;
    return this.top > ground;
  }

  *find(x: number, z: number, radius: number): Iterable<Landmark> {
    for (let cellZ = Math.floor((z - radius) / CELL_BLOCKS); cellZ * CELL_BLOCKS <= z + radius; cellZ++) {
      for (let cellX = Math.floor((x - radius) / CELL_BLOCKS); cellX * CELL_BLOCKS <= x + radius; cellX++) {
        const arch = this.cells.at(cellX, cellZ);
        if (!arch) continue;
        const [viewX, viewZ] = Arches.viewOf(arch);
        const ground = Math.max(Math.floor(this.landscape.shape(viewX, viewZ, this.point).elevation), SEA_Y);
        const top = Math.round(arch.y + arch.height + 3);
        yield { kind: 'arch', position: [viewX, ground + 1, viewZ], radius: 40, top: [arch.x, top, arch.z] };
      }
    }
  }

  /** A point of the lattice that looks through the hole. */
  private static viewOf({ x, z, outX, outZ }: Arch): number[] {
    return [x + 30 * outZ, z - 30 * outX].map((place) => 2 * Math.round(place / 2));
  }

  private choose(cellX: number, cellZ: number): Arch | null {
    const random = new Random(hash2(this.seed, cellX, cellZ));
    for (let tries = 0; tries < TRIES; tries++) {
      const x = cellX * CELL_BLOCKS + random.integer(2 * MARGIN_BLOCKS, CELL_BLOCKS - 2 * MARGIN_BLOCKS);
      const z = cellZ * CELL_BLOCKS + random.integer(2 * MARGIN_BLOCKS, CELL_BLOCKS - 2 * MARGIN_BLOCKS);
      const { coast, weights } = this.geography.sample(x, z, this.setting);
      if (Math.abs(coast) > 50 && (weights[BADLANDS] < 1 || tries > 3)) continue;
      const arch = this.offCliff(x, z, random);
      if (arch) return arch;
    }
    return null;
  }

  /** Walks through a place until it goes over a cliff that has open ground or water before it. */
  private offCliff(x: number, z: number, random: Random): Arch | null {
    const elevationAt = (atX: number, atZ: number): number => {
      const { elevation, edge } = this.landscape.shape(atX, atZ, this.point);
      return edge < 30 ? NaN : elevation;
    };
    const [east, south] = [
      elevationAt(x - 40, z) - elevationAt(x + 40, z),
      elevationAt(x, z - 40) - elevationAt(x, z + 40),
    ];
    const fall = Math.sqrt(east * east + south * south);
    if (!(fall > 14)) return null;
    const [outX, outZ] = [east / fall, south / fall];
    const span = random.between(10, 16);
    for (let step = -42, top = NaN; step <= 42; step += 7) {
      const foot = elevationAt(x + step * outX, z + step * outZ);
      if (top - foot > 11) {
        const [middleX, middleZ] = [x + (step + span - 5) * outX, z + (step + span - 5) * outZ].map(Math.round);
        const y = Math.max(elevationAt(middleX, middleZ), SEA_Y - 2);
        const arch = { x: middleX, y, z: middleZ, outX, outZ, span, height: Math.max(top - y + 2, 25) };
        const [viewX, viewZ] = Arches.viewOf(arch);
        const isOpen = [1, 0.4, -0.4, -1].every(
          (way) => elevationAt(lerp(middleX, viewX, way), lerp(middleZ, viewZ, way)) < y + 7,
        );
        return top - y > 15 && top - y < 46 && isOpen ? arch : null;
      }
      top = foot;
    }
    return null;
  }
}
