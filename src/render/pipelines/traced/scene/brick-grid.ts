// The grid that rays walk through. See `BRICK`.
import { type Bounds, cellIndex, sizeOfBounds, type Vec3 } from '../../../../core/coordinates';
import { BRICK, BRICK_WORDS } from './layout';
import type { WordList } from './word-list';

const MOST_EMPTY_BRICKS = 255;

/** By a bit of a brick's masks: its cell's `cellIndex` from the brick's first. Bits 0 to 2 are the low bits of x, y and z. */
const CELLS_OF_BITS = Array.from({ length: 64 }, (_, bit) => {
  const [x, y, z] = [0, 1, 2].map((axis) => ((bit >> axis) & 1) | ((bit >> (axis + 2)) & 2));
  return cellIndex(x, y, z);
});

export class BrickGrid {
  /** In bricks. They are stored by x, then z, then y. */
  readonly size: Vec3;
  readonly bricks: Uint32Array<ArrayBuffer>;
  private readonly sections: Vec3;

  /** `bounds` are in sections. */
  constructor(readonly bounds: Bounds) {
    this.sections = sizeOfBounds(bounds);
    this.size = this.sections.map((count) => count * 4) as Vec3;
    this.bricks = new Uint32Array(this.size[0] * this.size[1] * this.size[2] * BRICK_WORDS);
  }

  /** A number for a section that is given from the grid's corner, or −1 outside it. */
  sectionAt(x: number, y: number, z: number): number {
    const [width, height, depth] = this.sections;
    return x < 0 || y < 0 || z < 0 || x >= width || y >= height || z >= depth ? -1 : (y * depth + z) * width + x;
  }

  placeOfSection(section: number): Vec3 {
    const [width, , depth] = this.sections;
    return [section % width, Math.floor(section / width / depth), Math.floor(section / width) % depth];
  }

  /** `cells` has a `CELL` for each `cellIndex`, or 0. */
  setSection(place: Vec3, cells: Uint32Array, words: WordList): void {
    const { bricks } = this;
    this.forBricksOf(place, (at, firstCell) => {
      const start = words.length;
      for (let bit = 0; bit < 64; bit++) {
        const cell = cells[firstCell + CELLS_OF_BITS[bit]];
        if (cell === 0) continue;
        bricks[at + (bit >> 5)] |= 1 << bit;
        words.push(cell);
      }
      if (words.length > start) bricks[at + BRICK.cells.word] = start;
    });
  }

  setLamps(place: Vec3, slots: number): void {
    this.forBricksOf(place, (at) => (this.bricks[at + BRICK.lamps.word] = slots));
  }

  /** Call last. An empty cube is one brick larger than the least of those that start at the seven bricks beyond its first. */
  *measureEmptySpace(): Generator<void> {
    const { bricks } = this;
    const bytes = new Uint8Array(bricks.buffer);
    const [width, height, depth] = this.size;
    const row = width + 1;
    for (let octant = 0; octant < 8; octant++) {
      const [east, up, south] = [octant & 1, octant & 2, octant & 4];
      // Each layer has a rim, for what lies outside the grid, where all is empty.
      let [layer, last] = [0, 1].map(() => new Uint8Array(row * (depth + 1)).fill(MOST_EMPTY_BRICKS));
      for (let stepY = 0; stepY < height; stepY++, [layer, last] = [last, layer]) {
        for (let stepZ = 0; stepZ < depth; stepZ++) {
          const firstBrick = ((up ? height - 1 - stepY : stepY) * depth + (south ? depth - 1 - stepZ : stepZ)) * width;
          for (let stepX = 0, here = (stepZ + 1) * row + 1; stepX < width; stepX++, here++) {
            const at = (firstBrick + (east ? width - 1 - stepX : stepX)) * BRICK_WORDS;
            const beside = Math.min(layer[here - 1], layer[here - row], layer[here - row - 1]);
            const beyond = Math.min(last[here], last[here - 1], last[here - row], last[here - row - 1]);
            const isEmpty = bricks[at + BRICK.cells.word] === 0;
            layer[here] = isEmpty ? Math.min(beside, beyond, MOST_EMPTY_BRICKS - 1) + 1 : 0;
            if (isEmpty) bytes[at * 4 + octant] = layer[here];
          }
        }
        yield;
      }
    }
  }

  /** Gives each brick's first word, and its first cell's `cellIndex`. */
  private forBricksOf(place: Vec3, visit: (at: number, firstCell: number) => void): void {
    const [width, , depth] = this.size;
    for (let brick = 0; brick < 64; brick++) {
      const [x, y, z] = [brick & 3, brick >> 4, (brick >> 2) & 3];
      const index = ((place[1] * 4 + y) * depth + place[2] * 4 + z) * width + place[0] * 4 + x;
      visit(index * BRICK_WORDS, cellIndex(x * 4, y * 4, z * 4));
    }
  }
}
