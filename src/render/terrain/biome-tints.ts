import { wrap } from '../../core/math';
import { TINT_KINDS } from '../../engine/world/column';
import { type ColumnMesh, PADDED_TINT_SAMPLES } from '../../protocol/host-messages';
import type { Gpu } from '../gl/context';
import { createTexture, replaceTexture, type Texture } from '../gl/texture';

export type TintedColumn = Pick<ColumnMesh, 'x' | 'z' | 'tints'>;

const OPTIONS = { format: 'SRGB8_ALPHA8', layers: TINT_KINDS, smooth: true, repeats: true } as const;

/** Each column's padded tints, in a texture that repeats across the world. */
export class BiomeTints {
  readonly texture: Texture;

  constructor(
    private readonly gpu: Gpu,
    /** How many columns wide the texture is. */
    public columns: number,
  ) {
    this.texture = createTexture(gpu, columns * PADDED_TINT_SAMPLES, columns * PADDED_TINT_SAMPLES, OPTIONS);
  }

  /** Afterwards it has only these columns' tints. */
  widen(columns: number, held: (TintedColumn | null)[]): void {
    this.columns = columns;
    replaceTexture(this.gpu, this.texture, columns * PADDED_TINT_SAMPLES, columns * PADDED_TINT_SAMPLES, OPTIONS);
    for (const column of held) if (column) this.set(column);
  }

  set({ x, z, tints }: TintedColumn): void {
    const { gl, state } = this.gpu;
    const size = PADDED_TINT_SAMPLES;
    const [u, v] = [wrap(x, this.columns) * size, wrap(z, this.columns) * size];
    state.bindForUpload(this.texture);
    gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, u, v, 0, size, size, TINT_KINDS, gl.RGBA, gl.UNSIGNED_BYTE, tints);
  }
}
