import type { Landmark } from '../../../../api/world';
import { hash2, hashText, Random } from '../../../../core/random';
import { SEA_Y } from '../levels';
import { CellCache } from './cell-cache';
import { BADLANDS, type Geography, Setting } from './geography';
import { Point } from './point';

/** Each cell has at most one arch, which keeps inside it. */
const CELL_BLOCKS = 720;
const MARGIN_BLOCKS = 60;
const TRIES = 10;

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
  private readonly cells: CellCache<Arch | null>;
  private readonly point = new Point();

  /** `shape` gives the land without its arches. */
  constructor(
    seed: number,
    geography: Geography,
    private readonly shape: (x: number, z: number, point: Point) => Point,
  ) {
    const archSeed = hashText('arches', seed);
    const setting = new Setting();
    this.cells = new CellCache(64, (cellX, cellZ) => {
      const random = new Random(hash2(archSeed, cellX, cellZ));
      for (let tries = 0; tries < TRIES; tries++) {
        const [x, z] = [cellX, cellZ].map(
          (cell) => cell * CELL_BLOCKS + random.integer(2 * MARGIN_BLOCKS, CELL_BLOCKS - 2 * MARGIN_BLOCKS),
        );
        const { coast, weights } = geography.sample(x, z, setting);
        if (Math.abs(coast) > 50 && (weights[BADLANDS] < 1 || tries > 2)) continue;
        const arch = this.offCliff(x, z, random);
        if (arch) return arch;
      }
      return null;
    });
  }

  /** Adds the arch over a point, if there is one. `roughness` is noise. */
  raise(point: Point, roughness: number): void {
    const arch = this.cells.at(Math.floor(point.x / CELL_BLOCKS), Math.floor(point.z / CELL_BLOCKS));
    if (!arch || point.edge < 20) return;
    const { span, height } = arch;
    const out = ((point.x - arch.x) * arch.outX + (point.z - arch.z) * arch.outZ) / span;
    const aside = Math.abs((point.z - arch.z) * arch.outX - (point.x - arch.x) * arch.outZ);
    if (out < -2 || out > 2.2 || aside > 14) return;
    // It is thinnest over the hole, and drops to its outer leg.
    const beyond = Math.max(aside - 2.4 - 1.3 * out * out - 1.5 * roughness, 0);
    const droop = Math.max(out + 0.3, 0) / 2.15;
    const top = arch.y + height * (1 - droop * droop * (0.35 + droop * droop)) + 2 * roughness - 14 * beyond;
    if (top <= point.elevation) return;
    const roof = arch.y + (height - 9) * Math.sqrt(Math.max(1 - out * out, 0)) + roughness;
    point.hollowY = point.elevation + 1;
    point.hollow = out * out < 1 ? roof - point.hollowY : -4;
    point.elevation = top;
    point.scree = 0;
  }

  *find(x: number, z: number, radius: number): Iterable<Landmark> {
    for (let cellZ = Math.floor((z - radius) / CELL_BLOCKS); cellZ * CELL_BLOCKS <= z + radius; cellZ++) {
      for (let cellX = Math.floor((x - radius) / CELL_BLOCKS); cellX * CELL_BLOCKS <= x + radius; cellX++) {
        const arch = this.cells.at(cellX, cellZ);
        if (!arch) continue;
        const [viewX, viewZ] = Arches.viewOf(arch);
        const ground = Math.max(Math.floor(this.shape(viewX, viewZ, this.point).elevation), SEA_Y);
        const top = Math.round(arch.y + arch.height + 3);
        yield { kind: 'arch', position: [viewX, ground + 1, viewZ], radius: 40, top: [arch.x, top, arch.z] };
      }
    }
  }

  /** A point of the lattice that looks through the hole. */
  private static viewOf({ x, z, outX, outZ }: Arch): number[] {
    return [x + 30 * outZ, z - 30 * outX].map((place) => 2 * Math.round(place / 2));
  }

  /** Walks through a place until it goes over a cliff that has open ground or water before it. */
  private offCliff(x: number, z: number, random: Random): Arch | null {
    const elevationAt = (atX: number, atZ: number): number => {
      const { elevation, edge } = this.shape(atX, atZ, this.point);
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
        return top - y > 15 && top - y < 46 && elevationAt(viewX, viewZ) < y + 6 ? arch : null;
      }
      top = foot;
    }
    return null;
  }
}
