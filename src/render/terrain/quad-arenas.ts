import type { Gpu } from '../gl/context';
import { growTexture } from '../gl/framebuffer';
import { createTexture, type Texture } from '../gl/texture';
import { QUAD_WORDS } from '../../engine/meshing/quad-record';
import { quadVertexArray } from './quad-indices';
import { RangeAllocator } from './range-allocator';

export const ARENA_WIDTH = 1024;
const ARENA_HEIGHT = 256;
/** An arena is longer only for a mesh that would not fit in one. */
export const ARENA_QUADS = ARENA_WIDTH * ARENA_HEIGHT;

/** An arena starts with this many rows, and grows by as many. */
const STEP_ROWS = 64;

export interface QuadRange {
  /** An integer texture with one quad record in each texel. */
  arena: Texture;
  start: number;
  count: number;
}

/** GPU storage for quad records. It grows by a part of an arena at a time, and shrinks by a whole one. */
export class QuadArenas {
  quadCount = 0;
  private reservedQuads = 0;
  private readonly allocators = new Map<Texture, RangeAllocator>();

  constructor(
    private readonly gpu: Gpu,
    readonly recordWords: 2 | typeof QUAD_WORDS = QUAD_WORDS,
  ) {}

  get usedBytes(): number {
    return this.quadCount * this.recordWords * Uint32Array.BYTES_PER_ELEMENT;
  }

  get reservedBytes(): number {
    return this.reservedQuads * this.recordWords * Uint32Array.BYTES_PER_ELEMENT;
  }

  /** Returns null for no quads. */
  store(quads: Uint32Array): QuadRange | null {
    if (quads.length === 0) return null;
    const range = this.allocate(quads.length / this.recordWords);
    this.quadCount += range.count;
    this.write(range, quads);
    return range;
  }

  release(range: QuadRange | null): void {
    if (!range) return;
    const { allocators } = this;
    allocators.get(range.arena)?.release(range.start, range.count);
    this.quadCount -= range.count;
    if (this.reservedQuads - this.quadCount < 2 * STEP_ROWS * ARENA_WIDTH) return;
    for (const [arena, allocator] of allocators) {
      const others = this.reservedQuads - arena.height * ARENA_WIDTH;
      // Unless the others have room to spare, it would soon be needed again.
      if (!allocator.isUnused || others - this.quadCount < STEP_ROWS * ARENA_WIDTH) continue;
      this.gpu.gl.deleteTexture(arena.handle);
      this.reservedQuads = others;
      allocators.delete(arena);
    }
  }

  /** At most three rectangles: the end of one row, some whole rows, and the start of another. */
  write({ arena, start, count }: QuadRange, quads: Uint32Array): void {
    const { gl, state } = this.gpu;
    state.bindForUpload(arena);
    for (let done = 0; done < count;) {
      const x = (start + done) % ARENA_WIDTH;
      const y = Math.floor((start + done) / ARENA_WIDTH);
      const width = Math.min(count - done, ARENA_WIDTH - x);
      const height = width === ARENA_WIDTH ? Math.floor((count - done) / ARENA_WIDTH) : 1;
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        x,
        y,
        width,
        height,
        this.recordWords === 2 ? gl.RG_INTEGER : gl.RGBA_INTEGER,
        gl.UNSIGNED_INT,
        quads,
        done * this.recordWords,
      );
      done += width * height;
    }
  }

  private allocate(count: number): QuadRange {
    for (const [arena, allocator] of this.allocators) {
      const start = allocator.allocate(count);
      if (start >= 0) return { arena, start, count };
    }
    const rows = Math.ceil(count / ARENA_WIDTH / STEP_ROWS) * STEP_ROWS;
    const options = { format: this.recordWords === 2 ? 'RG32UI' : 'RGBA32UI' } as const;
    this.reservedQuads += rows * ARENA_WIDTH;
    for (const [arena, allocator] of this.allocators) {
      if (arena.height + rows > ARENA_HEIGHT) continue;
      growTexture(this.gpu, arena, arena.height + rows, options);
      allocator.extend(rows * ARENA_WIDTH);
      return { arena, start: allocator.allocate(count), count };
    }
    const arena = createTexture(this.gpu, ARENA_WIDTH, rows, options);
    const allocator = new RangeAllocator(rows * ARENA_WIDTH);
    quadVertexArray(this.gpu, Math.max(rows * ARENA_WIDTH, ARENA_QUADS));
    this.allocators.set(arena, allocator);
    return { arena, start: allocator.allocate(count), count };
  }
}
