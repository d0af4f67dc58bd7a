import { lowestBit } from '../../../../core/math';
import { hash3, toUnit } from '../../../../core/random';
import { type ColumnBlocks, LAYER_CELLS } from '../../common/column-blocks';
import { airBits, findAir } from '../../common/column-kernel';
import { LAVA_CEILING } from '../../common/levels';

/** A cave's air in one block column, between a floor and a ceiling. It is reused from gap to gap. */
export class Gap {
  x = 0;
  z = 0;
  /** The y of the block under the air, which may be a fluid. */
  floor = 0;
  /** The y of the block over it. */
  ceiling = 0;
  private cell = 0;

  constructor(
    private readonly seed: number,
    private readonly blocks: ColumnBlocks,
  ) {}

  get room(): number {
    return this.ceiling - this.floor - 1;
  }

  /** Notes where the air is, up to `top`. `next` finds the gaps as they were then. */
  survey(top: number): void {
    for (let section = LAVA_CEILING >> 4; section <= top >> 4; section++) findAir(section);
  }

  /** Goes under the gaps of a block column. `cell` is `z * 16 + x`. */
  start(cell: number): void {
    this.cell = cell;
    this.x = this.blocks.west + (cell & 15);
    this.z = this.blocks.north + (cell >> 4);
    this.ceiling = LAVA_CEILING - 1;
  }

  /** Moves up to the next gap, if there is one that closes by `top`. */
  next(top: number): boolean {
    const bottom = this.find(this.ceiling + 1, 0, top);
    this.floor = bottom - 1;
    this.ceiling = this.find(bottom, 0xffff, top);
    return this.ceiling <= top;
  }

  get(y: number): number {
    return this.blocks.states[y * LAYER_CELLS + this.cell];
  }

  set(y: number, state: number): void {
    this.blocks.states[y * LAYER_CELLS + this.cell] = state;
  }

  /** The lowest y from this one up that was air, or with `flip` all ones, that was not. It is over `top` if none was. */
  private find(y: number, flip: number, top: number): number {
    for (; y <= top; y = (y | 15) + 1) {
      const above = (airBits[(y >> 4) * LAYER_CELLS + this.cell] ^ flip) >> (y & 15);
      if (above !== 0) return y + lowestBit(above);
    }
    return y;
  }

  /** One of the gap's own random numbers, from 0 up to 1. */
  roll(which: number): number {
    return toUnit(hash3(this.seed + which, this.x, this.floor, this.z));
  }
}
