import { lowestBit } from '../../../../core/math';
import type { ColumnBlocks } from '../column-blocks';
import { carved, hollowCaves, lattice, markCaves } from '../column-kernel';
import { CAVE_CEILING } from '../levels';
import { BLOCK } from '../palette';
import { type CaveField, LATTICE_BLOCKS, LATTICE_LEVELS as LEVELS } from './cave-field';
import { DIAMOND_CEILING, isDiamond, mayBeVein, oreAt } from './ores';

/** From one lattice step west of the column to its east side, which covers the border on both. */
const LATTICE_SIDE = 16 / LATTICE_BLOCKS + 2;
/** A block column's carved cells are one bit each, in this many words. */
const WORDS = CAVE_CEILING / 32;
/** A column's 16 blocks and one more on each side. */
const GRID_SIDE = 18;
const DIAMOND_BITS = (1 << DIAMOND_CEILING) - 1;

/** The rock that stays over the caves of the column being built. */
export interface Roof {
  /** It comes down no further anywhere, so caves that end below this never ask. */
  readonly lowest: number;
  /** Caves stay below this y. Local coordinates run from -1 to 16. */
  at(localX: number, localZ: number): number;
}

/** The place in a bordered grid of local coordinates from -1 to 16. */
function gridIndex(localX: number, localZ: number): number {
  return (localZ + 1) * GRID_SIDE + localX + 1;
}

/** A bit for each of a word's blocks that is not carved, and has a face on one that is. */
function facesOnCaves(place: number, word: number): number {
  const at = place * WORDS + word;
  let beside = word > 0 ? carved[at - 1] >>> 31 : 0;
  if (word === WORDS) return beside;
  if (word < WORDS - 1) beside |= carved[at + 1] << 31;
  const open = carved[at];
  beside |= carved[at - WORDS] | carved[at + WORDS] | carved[at - GRID_SIDE * WORDS] | carved[at + GRID_SIDE * WORDS];
  return (beside | (open << 1) | (open >>> 1)) & ~open;
}

/** Hollows out a column and lines the hollows with ore. It marks the border too, as ore may face a neighbour's cave. */
export class Carver {
  /** For each stack of lattice points, a bit for each storey between two points of which one is negative. */
  private readonly openStoreys = new Int32Array((LATTICE_SIDE + 1) * LATTICE_SIDE + 1);
  private readonly faces = new Int32Array(4);

  constructor(
    private readonly field: CaveField,
    private readonly roof: Roof,
    private readonly oreSeed: number,
    /** Whether a block other than stone may bear ore. */
    private readonly isHost?: (state: number) => boolean,
  ) {}

  carve(blocks: ColumnBlocks, wanted = blocks.wanted): void {
    // A block further each way, since ore faces the caves there.
    const first = Math.max((wanted.bottom - 1) >> 2, 0);
    const last = Math.min(((wanted.top + 1) >> 2) + 1, LEVELS - 1);
    if (first >= last) return;
    this.sampleLattice(blocks.west - LATTICE_BLOCKS, blocks.north - LATTICE_BLOCKS, first, last);
    carved.fill(0);
    for (let z = -1; z <= 16; z++) {
      // No face touches the border's corners.
      const border = z < 0 || z > 15 ? 0 : 1;
      for (let x = 0 - border; x < 16 + border; x++) this.mark(x, z);
    }
    hollowCaves(BLOCK.lava);
    for (let z = 0; z < 16; z += 2) for (let x = 0; x < 16; x += 2) this.line(x, z, blocks);
  }

  private sampleLattice(west: number, north: number, firstLevel: number, lastLevel: number): void {
    const wantedStoreys = (-1 << firstLevel) & (-1 >>> (LEVELS - 1 - lastLevel));
    for (let stack = 0; stack < LATTICE_SIDE * LATTICE_SIDE; stack++) {
      const x = west + (stack % LATTICE_SIDE) * LATTICE_BLOCKS;
      const z = north + Math.floor(stack / LATTICE_SIDE) * LATTICE_BLOCKS;
      let storeys = 0;
      this.field.copyStack(x, z, firstLevel, lastLevel, lattice, stack * LEVELS);
      for (let level = firstLevel; level <= lastLevel; level++) {
        if (lattice[stack * LEVELS + level] < 0) storeys |= level === 0 ? 1 : 3 << (level - 1);
      }
      this.openStoreys[stack] = storeys & wantedStoreys;
    }
  }

  private mark(localX: number, localZ: number): void {
    const { openStoreys } = this;
    const stack = ((localZ >> 2) + 1) * LATTICE_SIDE + (localX >> 2) + 1;
    const firstWord = gridIndex(localX, localZ) * WORDS;
    let storeys = openStoreys[stack] | openStoreys[stack + 1];
    storeys |= openStoreys[stack + LATTICE_SIDE] | openStoreys[stack + LATTICE_SIDE + 1];
    markCaves(stack, (localX & 3) / LATTICE_BLOCKS, (localZ & 3) / LATTICE_BLOCKS, storeys, firstWord);
    // The bedrock and the roof stay.
    carved[firstWord] &= ~1;
    for (let word = WORDS - 1; word >= 0; word--) {
      const highest = word * 32 + 31 - Math.clz32(carved[firstWord + word]);
      if (highest < this.roof.lowest) return;
      if (carved[firstWord + word] === 0) continue;
      const room = this.roof.at(localX, localZ) - word * 32;
      if (room < 32) carved[firstWord + word] &= room > 0 ? -1 >>> (32 - room) : 0;
      if (room > 0) return;
    }
  }

  /** Puts ore in a square of 2×2 block columns, which share their veins. */
  private line(localX: number, localZ: number, blocks: ColumnBlocks): void {
    const { faces } = this;
    const oreSeed = this.oreSeed | 0;
    const west = blocks.west + localX;
    const north = blocks.north + localZ;
    // The extra word holds the roof of a cave that reaches the ceiling.
    for (let word = 0; word <= WORDS; word++) {
      let all = 0;
      for (let corner = 0; corner < 4; corner++)
        all |= faces[corner] = facesOnCaves(gridIndex(localX + (corner & 1), localZ + (corner >> 1)), word);
      let veins = 0;
      for (let pairs = (all | (all >>> 1)) & 0x55555555; pairs !== 0; pairs &= pairs - 1)
        if (mayBeVein(oreSeed, west, word * 32 + lowestBit(pairs), north)) veins |= 3 << lowestBit(pairs);
      const candidates = word === 0 ? veins | DIAMOND_BITS : veins;
      for (let corner = 0; corner < 4 && candidates !== 0; corner++) {
        const x = west + (corner & 1);
        const z = north + (corner >> 1);
        for (let bits = faces[corner] & candidates; bits !== 0; bits &= bits - 1) {
          const y = word * 32 + lowestBit(bits);
          if ((veins >> (y & 31)) & 1 || isDiamond(oreSeed, x, y, z)) this.placeOre(x, y, z, blocks);
        }
      }
    }
  }

  private placeOre(x: number, y: number, z: number, blocks: ColumnBlocks): void {
    const ore = oreAt(this.oreSeed, x, y, z);
    const here = blocks.get(x, y, z);
    if (ore !== BLOCK.stone && (here === BLOCK.stone || this.isHost?.(here)))
      blocks.states[blocks.indexOf(x, y, z)] = ore;
  }
}
