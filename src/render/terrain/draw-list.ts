import { lowestBit } from '../../core/math';
import type { Gpu } from '../gl/context';
import type { Texture } from '../gl/texture';
import type { Geometry } from '../graph/pass';
import { ARENA_QUADS, type QuadRange } from './quad-arenas';
import { INDEX_BYTES, INDICES_PER_QUAD, quadVertexArray } from './quad-indices';

const QUAD_INDEX_BYTES = INDICES_PER_QUAD * INDEX_BYTES;

export function createQuadVertexArray(gpu: Gpu): WebGLVertexArrayObject {
  return quadVertexArray(gpu, ARENA_QUADS);
}

/** Quads that have no records. Their vertex shader places them by their indices alone. */
export function plainQuads(
  { gl, state }: Gpu,
  vertexArray: WebGLVertexArrayObject,
  count: (layer: number) => number,
): Geometry {
  return {
    isEmpty: (layer) => count(layer) === 0,
    draw(layer) {
      state.bindVertexArray(vertexArray);
      gl.drawElements(gl.TRIANGLES, count(layer) * INDICES_PER_QUAD, gl.UNSIGNED_INT, 0);
      return 1;
    },
  };
}

/** Runs of quads in one arena, in the form that a multi-draw takes. */
class Batch {
  length = 0;
  indexCounts = new Int32Array(256);
  byteOffsets = new Int32Array(256);

  /** Where the range ends that the last run was taken from. */
  private rangeEnd = 0;

  constructor(public arena: Texture) {}

  add(range: QuadRange, start: number, count: number, bridgedQuads: number): void {
    const byteOffset = start * QUAD_INDEX_BYTES;
    const last = this.length - 1;
    // Only then is all that lies between the runs known to be part of these ranges.
    const rangesTouch = range.start <= this.rangeEnd;
    this.rangeEnd = range.start + range.count;
    if (last >= 0 && rangesTouch) {
      const gap = byteOffset - this.byteOffsets[last] - this.indexCounts[last] * INDEX_BYTES;
      if (gap >= 0 && gap <= bridgedQuads * QUAD_INDEX_BYTES) {
        this.indexCounts[last] += gap / INDEX_BYTES + count * INDICES_PER_QUAD;
        return;
      }
    }
    if (this.length === this.indexCounts.length) {
      this.indexCounts = doubled(this.indexCounts);
      this.byteOffsets = doubled(this.byteOffsets);
    }
    this.indexCounts[this.length] = count * INDICES_PER_QUAD;
    this.byteOffsets[this.length++] = byteOffset;
  }
}

function doubled(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

/** The quads that a pass draws in one frame. Its storage is kept from frame to frame. */
export class DrawList {
  quadCount = 0;
  private readonly batches: Batch[] = [];
  private batchCount = 0;

  /**
   * With `order` "exact", quads are drawn as they were added. "byArena" keeps that order within each arena.
   *
   * A draw costs as much as a good many quads. So where up to `bridgedQuads` that were left out of a range, or of two
   * that touch, lie between two runs, they are drawn too. They must be such that the pass shows nothing of them.
   */
  constructor(
    private readonly order: 'exact' | 'byArena',
    public bridgedQuads = 0,
  ) {}

  /** A list for each layer. */
  static asGeometry(gpu: Gpu, vertexArray: WebGLVertexArrayObject, lists: DrawList[]): Geometry {
    return {
      isEmpty: (layer) => lists[layer].quadCount === 0,
      draw(layer, bindQuadRecords) {
        gpu.state.bindVertexArray(vertexArray);
        return lists[layer].draw(gpu, bindQuadRecords);
      },
    };
  }

  clear(): void {
    this.quadCount = this.batchCount = 0;
  }

  add(range: QuadRange | null, start = 0, end = range?.count ?? 0): void {
    if (!range || start === end) return;
    this.quadCount += end - start;
    this.batchFor(range.arena).add(range, range.start + start, end - start, this.bridgedQuads);
  }

  /** Adds the groups of a range that have their bit set. Those that lie together are taken as one run. */
  addGroups(range: QuadRange | null, groupStarts: number[], groups: number): void {
    if (!range) return;
    for (let left = groups; left !== 0;) {
      const first = lowestBit(left);
      const end = lowestBit(left + (1 << first));
      this.add(range, groupStarts[first], groupStarts[end]);
      left &= -1 << end;
    }
  }

  /** Returns the number of draw calls. */
  draw({ gl, multiDraw }: Gpu, bindQuadRecords: (arena: Texture) => void): number {
    let drawCalls = 0;
    for (let index = 0; index < this.batchCount; index++) {
      const { arena, indexCounts, byteOffsets, length } = this.batches[index];
      bindQuadRecords(arena);
      if (multiDraw)
        multiDraw.multiDrawElementsWEBGL(gl.TRIANGLES, indexCounts, 0, gl.UNSIGNED_INT, byteOffsets, 0, length);
      else
        for (let run = 0; run < length; run++)
          gl.drawElements(gl.TRIANGLES, indexCounts[run], gl.UNSIGNED_INT, byteOffsets[run]);
      drawCalls += multiDraw ? 1 : length;
    }
    return drawCalls;
  }

  private batchFor(arena: Texture): Batch {
    const oldestOpen = this.order === 'exact' ? Math.max(this.batchCount - 1, 0) : 0;
    for (let index = oldestOpen; index < this.batchCount; index++)
      if (this.batches[index].arena === arena) return this.batches[index];
    const batch = (this.batches[this.batchCount++] ??= new Batch(arena));
    batch.arena = arena;
    batch.length = 0;
    return batch;
  }
}
