import { lowestBit } from '../../../../core/math';
import { type ColumnBlocks, LAYER_CELLS } from '../column-blocks';
import { carved, hollowCaves, lattice, markCaves } from '../column-kernel';
import { CAVE_CEILING } from '../levels';
import { BLOCK } from '../palette';
import { type CaveField, LATTICE_BLOCKS, LATTICE_LEVELS as LEVELS } from './cave-field';
import { oreAt } from './ores';

/** From one lattice step west of the column to its east side, which covers the border on both. */
const LATTICE_SIDE = 16 / LATTICE_BLOCKS + 2;
/** A block column's carved cells are one bit each, in this many words. */
const WORDS = CAVE_CEILING / 32;
/** A column's 16 blocks and one more on each side. */
const GRID_SIDE = 18;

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

/** Hollows out a column and lines the hollows with ore. It marks the border too, as ore may face a neighbour's cave. */
export class Carver {
  /** For each stack of lattice points, a bit for each storey between two points of which one is negative. */
  private readonly openStoreys = new Int32Array((LATTICE_SIDE + 1) * LATTICE_SIDE + 1);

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
    for (let cell = 0; cell < LAYER_CELLS; cell++) this.line(cell, blocks);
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

  private line(cell: number, blocks: ColumnBlocks): void {
    const { states } = blocks;
    const { stone } = BLOCK;
    const oreSeed = this.oreSeed | 0;
    const x = blocks.west + (cell & 15);
    const z = blocks.north + (cell >> 4);
    const firstWord = gridIndex(cell & 15, cell >> 4) * WORDS;
    // The extra word holds the roof of a cave that reaches the ceiling.
    for (let word = 0; word <= WORDS; word++) {
      const at = firstWord + word;
      const open = word < WORDS ? carved[at] : 0;
      let beside = (open << 1) | (open >>> 1);
      if (word > 0) beside |= carved[at - 1] >>> 31;
      if (word < WORDS - 1) beside |= carved[at + 1] << 31;
      if (word < WORDS) {
        beside |=
          carved[at - WORDS] | carved[at + WORDS] | carved[at - GRID_SIDE * WORDS] | carved[at + GRID_SIDE * WORDS];
      }

      for (let bits = beside & ~open; bits !== 0; bits &= bits - 1) {
        const y = word * 32 + lowestBit(bits);
        const ore = oreAt(oreSeed, x, y, z);
        if (ore === stone) continue;
        const here = states[y * LAYER_CELLS + cell];
        if (here === stone || this.isHost?.(here)) states[y * LAYER_CELLS + cell] = ore;
      }
    }
  }
}
