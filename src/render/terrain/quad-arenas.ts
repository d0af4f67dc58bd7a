import type { Gpu } from '../gl/context';
import { growTexture, rebuildTexture } from '../gl/framebuffer';
import { createTexture, type Texture, type TextureOptions } from '../gl/texture';
import { QUAD_WORDS } from '../../engine/meshing/quad-record';
import { quadVertexArray } from './quad-indices';
import { RangeAllocator } from './range-allocator';

export const ARENA_WIDTH = 1024;
const ARENA_HEIGHT = 256;
/** An arena is longer only for a mesh that would not fit in one. */
export const ARENA_QUADS = ARENA_WIDTH * ARENA_HEIGHT;

/** An arena starts with this many rows, and grows by as many. */
const STEP_ROWS = 64;
/** Besides one step, arenas may have this much room to spare for each quad. With less they would be compacted too often. */
const SPARE_SHARE = 1 / 12;

export interface QuadRange {
  /** An integer texture with one quad record in each texel. */
  arena: Texture;
  start: number;
  count: number;
}

interface Move {
  from: number;
  to: number;
  count: number;
}

/** From the framebuffer that is read to the texture that is bound, in at most six rectangles. */
function copyRecords({ gl }: Gpu, { from, to, count }: Move): void {
  const wholeRows = Math.floor(count / ARENA_WIDTH);
  for (let done = 0; done < count;) {
    // Each row's worth breaks at the same places, so the pieces of the first stand for all.
    const isRepeated = wholeRows > 0 && done < ARENA_WIDTH;
    const [fromX, toX] = [(from + done) % ARENA_WIDTH, (to + done) % ARENA_WIDTH];
    const [fromY, toY] = [Math.floor((from + done) / ARENA_WIDTH), Math.floor((to + done) / ARENA_WIDTH)];
    const width = Math.min((isRepeated ? ARENA_WIDTH : count) - done, ARENA_WIDTH - Math.max(fromX, toX));
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, toX, toY, fromX, fromY, width, isRepeated ? wholeRows : 1);
    done += width;
    if (done === ARENA_WIDTH) done *= wholeRows;
  }
}

/** GPU storage for quad records. It grows by a part of an arena at a time, and shrinks when it is compacted. */
export class QuadArenas {
  quadCount = 0;
  private reservedQuads = 0;
  private readonly allocators = new Map<Texture, RangeAllocator>();
  private readonly options: TextureOptions;

  constructor(
    private readonly gpu: Gpu,
    readonly recordWords: 2 | typeof QUAD_WORDS = QUAD_WORDS,
  ) {
    this.options = { format: recordWords === 2 ? 'RG32UI' : 'RGBA32UI' };
  }

  get usedBytes(): number {
    return this.quadCount * this.recordWords * Uint32Array.BYTES_PER_ELEMENT;
  }

  get reservedBytes(): number {
    return this.reservedQuads * this.recordWords * Uint32Array.BYTES_PER_ELEMENT;
  }

  get isSparse(): boolean {
    return this.reservedQuads > this.quadCount * (1 + SPARE_SHARE) + STEP_ROWS * ARENA_WIDTH;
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
    this.allocators.get(range.arena)?.release(range.start, range.count);
    this.quadCount -= range.count;
  }

  /**
   * Closes the gaps in the arena that has the most room, and gives that room back. `ranges` must include all that are
   * stored here. They keep their order, but their starts change, so draw lists must be made again.
   */
  compact(ranges: (QuadRange | null)[]): void {
    const { allocators, gpu } = this;
    const [arena] = [...allocators].reduce((one, other) => (other[1].freeCount > one[1].freeCount ? other : one));
    const held = ranges.filter((range): range is QuadRange => range?.arena === arena).sort((a, b) => a.start - b.start);
    const moves: Move[] = [];
    let end = 0;
    for (const range of held) {
      const last = moves.at(-1);
      if (last && last.from + last.count === range.start) last.count += range.count;
      else moves.push({ from: range.start, to: end, count: range.count });
      range.start = end;
      end += range.count;
    }
    const rows = Math.ceil(end / ARENA_WIDTH);
    this.reservedQuads -= (arena.height - rows) * ARENA_WIDTH;
    if (rows === 0) {
      gpu.gl.deleteTexture(arena.handle);
      allocators.delete(arena);
      return;
    }
    rebuildTexture(gpu, arena, rows, this.options, () => moves.forEach((move) => copyRecords(gpu, move)));
    const allocator = new RangeAllocator(rows * ARENA_WIDTH);
    allocator.allocate(end);
    allocators.set(arena, allocator);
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
    const leastRows = Math.ceil(count / ARENA_WIDTH);
    const rows = Math.ceil(leastRows / STEP_ROWS) * STEP_ROWS;
    for (const [arena, allocator] of this.allocators) {
      const added = Math.min(rows, ARENA_HEIGHT - arena.height);
      if (added < leastRows) continue;
      growTexture(this.gpu, arena, arena.height + added, this.options);
      this.reservedQuads += added * ARENA_WIDTH;
      allocator.extend(added * ARENA_WIDTH);
      return { arena, start: allocator.allocate(count), count };
    }
    this.reservedQuads += rows * ARENA_WIDTH;
    const arena = createTexture(this.gpu, ARENA_WIDTH, rows, this.options);
    const allocator = new RangeAllocator(rows * ARENA_WIDTH);
    quadVertexArray(this.gpu, Math.max(rows * ARENA_WIDTH, ARENA_QUADS));
    this.allocators.set(arena, allocator);
    return { arena, start: allocator.allocate(count), count };
  }
}
