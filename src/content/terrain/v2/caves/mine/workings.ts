// A mine under the ground. It is drawn after the caves, and reads them, so that it can bridge them.
import { memoize } from '../../../../../core/memoize';
import { hash3, toUnit } from '../../../../../core/random';
import { AIR, parseState } from '../../../../../engine/blocks/states';
import { type ColumnBlocks, LAYER_CELLS } from '../../../common/column-blocks';
import type { Place } from '../../structures/siting/place';
import type { ColumnRoof } from '../roof';
import { isRock } from '../rubble';
import { type Bay, BAY_BLOCKS, bayKey, type Bedrock, planStoreys, type Stope, type Storey } from './layout';
import { EAST, NORTH, railJoining, SOUTH, WEST } from './track';

const stateOf = memoize(parseState);
const storeysOf = new WeakMap<Place, Storey[]>();

const PLANKS = 'spruce_planks';
const POST = 'spruce_log';
const LAMP = 'lantern[hanging=true]';
/** From a gallery's floor to its beams. */
const HEADROOM = 3;
const LONGEST_PIER = 24;

/** Draws in one block column. */
class Miner {
  x = 0;
  z = 0;
  /** Galleries stay under this y. */
  roofY = 0;

  constructor(
    private readonly place: Place,
    private readonly blocks: ColumnBlocks,
  ) {}

  /** Planked all round, so that neither caves nor water can enter. `u` and `v` run from -2 to 2. */
  sinkShaft(u: number, v: number, storeys: Storey[]): void {
    const bottom = storeys[storeys.length - 1].y;
    const isWall = Math.abs(u) === 2 || Math.abs(v) === 2;
    const isCorner = Math.abs(u) === 2 && Math.abs(v) === 2;
    const isLadder = u === 0 && v === -1;
    const isCable = u === 0 && v === 0;
    this.set(bottom - 1, 'cobblestone');
    for (let y = bottom; y < this.place.y; y++) {
      const isRib = (this.place.y - y) % 6 === 1;
      if (isWall) this.set(y, isCorner ? POST : isRib ? `${POST}[axis=${Math.abs(v) === 2 ? 'x' : 'z'}]` : PLANKS);
      else if (isLadder) this.set(y, 'ladder[facing=south]');
      else if (isCable) this.set(y, y > bottom + 2 ? 'iron_chain' : 'air');
      else this.set(y, isRib && v === -1 && u === 1 ? 'wall_torch[facing=south]' : 'air');
    }
    for (const { y, bays } of storeys) {
      const way = Math.abs(u) === 2 ? (u > 0 ? EAST : WEST) : v > 0 ? SOUTH : NORTH;
      if (isWall && !isCorner && (bays.get(bayKey(0, 0)) as Bay).ways & way) this.fill(y, y + 2, 'air');
      if (!isWall && !isLadder && !isCable) this.set(y - 1, PLANKS);
      if (!isWall && v === -1 && u === -1) this.set(y + 2, 'wall_torch[facing=south]');
    }
  }

  digStope(y: number, { x, z, radius, ore }: Stope): void {
    const u = this.x - x;
    const v = this.z - z;
    const outward = Math.sqrt(u * u + v * v) / radius + 0.12 * this.roll(y, 1, 1);
    if (outward > 1.2 || y + radius + 2 >= this.roofY) return;
    const top = y + Math.round(radius * Math.sqrt(Math.max(1 - outward * outward, 0))) - 1;
    for (let at = Math.max(top + 1, y); at <= top + 3; at++) this.vein(at, ore, 0.3);
    if (top < y) return;
    this.fill(y, top, 'air');
    if (this.get(y - 1) === AIR) this.set(y - 1, PLANKS);

    const [across, along] = [Math.abs(u), Math.abs(v)];
    if (across === 3 && along === 3) {
      // Props hold the roof, and each has a lamp on a bracket.
      this.fill(y, top, 'stripped_spruce_log');
    } else if (across === 2 && along === 3) {
      this.set(y + 3, `spruce_fence[${u > 0 ? 'east' : 'west'}=true]`);
      this.set(y + 2, LAMP);
    } else if (outward > 0.7 && Math.min(across, along) > 2 && this.roll(y, 2) < 0.2) {
      this.set(y, this.roll(y, 3) < 0.3 ? 'barrel[facing=up]' : this.roll(y, 3) < 0.6 ? ore : 'cobblestone');
    }
  }

  /** `u` and `v` run from -2 to 2 across the bay. */
  driveGallery(y: number, bay: Bay, u: number, v: number, isLit: boolean): void {
    if (y + HEADROOM + 1 >= this.roofY) return;
    const opensX = Math.abs(u) === 2 && bay.ways & (u > 0 ? EAST : WEST);
    const opensZ = Math.abs(v) === 2 && bay.ways & (v > 0 ? SOUTH : NORTH);
    const isSet = (opensX && u > 0) || (opensZ && v > 0);
    const isOpen = (Math.abs(u) < 2 || opensX) && (Math.abs(v) < 2 || opensZ) && Math.abs(u) + Math.abs(v) < 4;
    const beam = `${POST}[axis=${opensZ && v > 0 ? 'x' : 'z'}]`;
    if (!isOpen) return isSet ? this.raisePost(y, beam) : this.faceWall(y, bay, Math.abs(v) === 2 && !opensZ);

    const isInStope = bay.end === 'stope';
    this.fill(y, y + HEADROOM, 'air');
    if (this.get(y - 1) === AIR) this.set(y - 1, PLANKS);
    const ways =
      (u === 0 && v === 0 ? ~0 : u === 0 ? (v > 0 ? SOUTH : NORTH) : v === 0 ? (u > 0 ? EAST : WEST) : 0) & bay.ways;
    if (ways !== 0 && this.roll(y, 4) < 0.96) this.set(y, railJoining(ways));
    if (isSet) {
      this.set(y + HEADROOM, beam);
      const post = opensZ ? (u > 0 ? 'east' : 'west') : v > 0 ? 'south' : 'north';
      if (ways === 0) this.set(y + 2, `spruce_stairs[facing=${post},half=top]`);
      else if (isLit) this.set(y + 2, LAMP);
    } else if (ways === 0 && !isInStope) this.leaveLitter(y, bay, u, v);
  }

  /** Over a cave it goes down as a pier. */
  private raisePost(y: number, beam: string): void {
    this.fill(y, y + HEADROOM - 1, POST);
    this.set(y + HEADROOM, beam);
    let foot = y;
    while (foot > y - LONGEST_PIER && this.get(foot - 1) === AIR) foot--;
    this.fill(isRock(this.get(foot - 1)) ? foot : Math.max(foot, y - 2), y - 1, POST);
  }

  /** Rock shows the ore that the gallery follows, and a drop gets a railing. */
  private faceWall(y: number, { ore, end }: Bay, isAlongX: boolean): void {
    for (let at = y; at <= y + HEADROOM; at++) {
      // Hewn walls are rough, so the timbers stand proud of them.
      if (at > y && end !== 'face' && isRock(this.get(at)) && this.roll(at, 9, 1) < 0.4) this.set(at, 'air');
      else this.vein(at, ore, end === 'face' ? 0.6 : 0.14);
    }
    if (this.get(y) !== AIR || this.get(y - 1) !== AIR) return;
    this.set(y - 1, PLANKS);
    this.set(y, isAlongX ? 'spruce_fence[east=true,west=true]' : 'spruce_fence[north=true,south=true]');
  }

  private leaveLitter(y: number, { end, ore, ways }: Bay, u: number, v: number): void {
    const roll = this.roll(y, 5);
    // How far it is toward the blind end.
    const depth = ways & (EAST | WEST) ? (ways & EAST ? -u : u) : ways & SOUTH ? -v : v;
    if (end === 'fall' && depth >= 0) {
      for (let at = y; at < y + depth + 2.5 * roll; at++)
        this.set(at, this.roll(at, 6) < 0.5 ? 'gravel' : 'cobblestone');
    } else if (end === 'face' && depth === 1)
      this.set(y, u * v > 0 ? 'lantern' : u * v < 0 ? 'barrel[facing=up]' : ore);
    else if (roll < 0.015) this.set(y, 'barrel[facing=up]');
    if (roll > (end === 'fall' ? 0.6 : 0.96)) this.set(y + HEADROOM, 'cobweb');
  }

  private vein(y: number, ore: string, share: number): void {
    if (isRock(this.get(y)) && this.roll(y, 7, 1) < share * 1.3 && this.roll(y, 8) < 0.77) this.set(y, ore);
  }

  /** A random number from 0 up to 1, shared by cubes whose side is 2 to the power of `grain`. */
  private roll(y: number, purpose: number, grain = 0): number {
    return toUnit(hash3(this.place.seed + purpose, this.x >> grain, y >> grain, this.z >> grain));
  }

  private get(y: number): number {
    return this.blocks.get(this.x, y, this.z);
  }

  private set(y: number, block: string): void {
    this.blocks.set(this.x, y, this.z, stateOf(block));
  }

  private fill(bottom: number, top: number, block: string): void {
    for (let y = bottom; y <= top; y++) this.set(y, block);
  }
}

export function drawWorkings(place: Place, rock: Bedrock, roof: ColumnRoof, blocks: ColumnBlocks): void {
  const storeys = storeysOf.get(place) ?? planStoreys(place, rock);
  storeysOf.set(place, storeys);
  const miner = new Miner(place, blocks);
  for (let cell = 0; cell < LAYER_CELLS; cell++) {
    miner.x = blocks.west + (cell & 15);
    miner.z = blocks.north + (cell >> 4);
    miner.roofY = roof.ceilings[cell];
    const bayX = Math.round((miner.x - place.x) / BAY_BLOCKS);
    const bayZ = Math.round((miner.z - place.z) / BAY_BLOCKS);
    const [u, v] = [miner.x - place.x - bayX * BAY_BLOCKS, miner.z - place.z - bayZ * BAY_BLOCKS];
    if (bayX === 0 && bayZ === 0) {
      miner.sinkShaft(u, v, storeys);
      continue;
    }
    for (const { y, bays, stopes } of storeys) {
      for (const stope of stopes) miner.digStope(y, stope);
      const bay = bays.get(bayKey(bayX, bayZ));
      if (bay) miner.driveGallery(y, bay, u, v, ((bayX + bayZ) & 1) === 1);
    }
  }
}
