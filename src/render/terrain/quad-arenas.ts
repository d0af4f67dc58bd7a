import type { Gpu } from '../gl/context';
import { createTexture, type Texture } from '../gl/texture';
import { QUAD_WORDS } from '../../engine/meshing/quad-record';
import { quadVertexArray } from './quad-indices';
import { RangeAllocator } from './range-allocator';

export const ARENA_WIDTH = 1024;
const ARENA_HEIGHT = 256;
/** An arena is longer only for a mesh that would not fit in one. */
export const ARENA_QUADS = ARENA_WIDTH * ARENA_HEIGHT;

export interface QuadRange {
  /** An integer texture with one quad record in each texel. */
  arena: Texture;
  start: number;
  count: number;
}

/** GPU storage for quad records. It grows and shrinks an arena at a time. */
export class QuadArenas {
  quadCount = 0;
  private readonly allocators = new Map<Texture, RangeAllocator>();

  constructor(
    private readonly gpu: Gpu,
    private readonly recordWords: 2 | typeof QUAD_WORDS = QUAD_WORDS,
  ) {}

  get reservedBytes(): number {
    const records = [...this.allocators.keys()].reduce((sum, { width, height }) => sum + width * height, 0);
    return records * this.recordWords * Uint32Array.BYTES_PER_ELEMENT;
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
    // Unless the rest have room to spare, it would soon be needed again.
    if (this.quadCount > (allocators.size - 1.25) * ARENA_QUADS) return;
    for (const [arena, allocator] of allocators) {
      if (!allocator.isUnused) continue;
      this.gpu.gl.deleteTexture(arena.handle);
      return void allocators.delete(arena);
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
    const height = Math.ceil(Math.max(ARENA_QUADS, count) / ARENA_WIDTH);
    const arena = createTexture(this.gpu, ARENA_WIDTH, height, {
      format: this.recordWords === 2 ? 'RG32UI' : 'RGBA32UI',
    });
    const allocator = new RangeAllocator(height * ARENA_WIDTH);
    quadVertexArray(this.gpu, height * ARENA_WIDTH);
    this.allocators.set(arena, allocator);
    return { arena, start: allocator.allocate(count), count };
  }
}
