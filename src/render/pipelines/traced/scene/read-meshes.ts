// The page keeps no copy of the quad records that it has uploaded, so the tracer reads them back.
import { isWithinViewDistance, toSection, type Vec3 } from '../../../../core/coordinates';
import { QUAD_BYTES, QUAD_WORDS } from '../../../../engine/meshing/quad-record';
import type { Gpu } from '../../../gl/context';
import { createFramebuffer } from '../../../gl/framebuffer';
import type { Texture } from '../../../gl/texture';
import type { QuadRange } from '../../../terrain/quad-arenas';
import type { ResidentSection, TerrainStore } from '../../../terrain/terrain-store';

/** The sections that a frame could draw round a place. */
export function sectionsAround(store: TerrainStore, centre: Vec3, viewDistance: number): ResidentSection[] {
  const sections: ResidentSection[] = [];
  for (let z = -viewDistance; z <= viewDistance; z++) {
    for (let x = -viewDistance; x <= viewDistance; x++) {
      const column = store.column(toSection(centre[0]) + x, toSection(centre[2]) + z);
      if (column && isWithinViewDistance(x, z, viewDistance))
        sections.push(...column.sections.filter((section) => section !== null));
    }
  }
  return sections;
}

/** Some sections' records as they are now, whatever is later drawn in their place. */
export class MeshCopy {
  private readonly copies = new Map<Texture, { buffer: WebGLBuffer; words: number }>();
  private readonly records = new Map<Texture, Uint32Array>();
  /** Where the ranges then lay, since compacting moves them. */
  private readonly starts = new Map<QuadRange | null, number>();

  constructor(
    private readonly gpu: Gpu,
    sections: ResidentSection[],
  ) {
    const { gl, state } = gpu;
    const ranges = sections.flatMap(({ opaque, cutout, translucent }) => [opaque, cutout, translucent]);
    for (const range of ranges) if (range) this.starts.set(range, range.start);
    for (const arena of new Set(ranges.flatMap((range) => range?.arena ?? []))) {
      const framebuffer = createFramebuffer(gpu, [arena], undefined);
      const buffer = gl.createBuffer();
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
      gl.bufferData(gl.PIXEL_PACK_BUFFER, arena.width * arena.height * QUAD_BYTES, gl.STATIC_COPY);
      gl.readPixels(0, 0, arena.width, arena.height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, 0);
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
      state.bindFramebuffer(null);
      gl.deleteFramebuffer(framebuffer);
      this.copies.set(arena, { buffer, words: arena.width * arena.height * QUAD_WORDS });
    }
  }

  /** Fetches them from the GPU, an arena at each step. */
  *fetch(): Generator<void> {
    const { gl } = this.gpu;
    for (const [arena, { buffer, words }] of this.copies) {
      const records = new Uint32Array(words);
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
      gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, records);
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
      gl.deleteBuffer(buffer);
      this.records.set(arena, records);
      yield;
    }
  }

  recordsOf(range: QuadRange | null): Uint32Array {
    const { arena, count = 0 } = range ?? {};
    const start = this.starts.get(range) ?? 0;
    const records = (arena && this.records.get(arena)) ?? new Uint32Array();
    return records.subarray(start * QUAD_WORDS, (start + count) * QUAD_WORDS);
  }

  dispose(): void {
    for (const { buffer } of this.copies.values()) this.gpu.gl.deleteBuffer(buffer);
  }
}
