import type { Vec3 } from '../../core/coordinates';
import type { Gpu } from '../../gl/context';
import { cellBlocks, tileBlocks } from '../../world/far-tiles';
import type { Geometry } from '../runner/pass';
import type { Frustum } from '../terrain/frustum';
import type { ResidentTile } from './far-store';

/** A rectangle of the screen that holds all far water. It is usually a thin band, and the rest need not be shaded. */
export class ScreenPatch implements Geometry {
  /** Its least x and y and then its greatest, from −1 to 1. */
  readonly bounds = new Float32Array(4);

  constructor(
    private readonly gpu: Gpu,
    private readonly frustum: Frustum,
  ) {}

  clear(): void {
    this.bounds.fill(1, 0, 2).fill(-1, 2);
  }

  addWaterOf(tile: ResidentTile, eye: Vec3): void {
    const { bounds } = this;
    const { planes } = this.frustum;
    const size = tileBlocks(tile.level);
    // Its quads overlap their neighbours by less than this.
    const margin = cellBlocks(tile.level);
    for (let corner = 0; corner < 8; corner++) {
      const x = tile.x * size + (corner & 1 ? size + margin : -margin) - eye[0];
      const y = (corner & 2 ? tile.waterTop + 1 : tile.waterBottom) - eye[1];
      const z = tile.z * size + (corner & 4 ? size + margin : -margin) - eye[2];
      for (let axis = 0; axis < 2; axis++) {
        // The frustum's planes are w + x, w − x, w + y and w − y in clip space.
        const at = axis * 8;
        const sum = x * planes[at] + y * planes[at + 1] + z * planes[at + 2] + planes[at + 3];
        const difference = x * planes[at + 4] + y * planes[at + 5] + z * planes[at + 6] + planes[at + 7];
        const isAhead = sum + difference > 0;
        const place = (sum - difference) / (sum + difference);
        bounds[axis] = Math.min(bounds[axis], isAhead ? Math.max(place, -1) : -1);
        bounds[axis + 2] = Math.max(bounds[axis + 2], isAhead ? Math.min(place, 1) : 1);
      }
    }
  }

  isEmpty(): boolean {
    return this.bounds[0] >= this.bounds[2];
  }

  draw(): number {
    const { gl, state } = this.gpu;
    state.bindVertexArray(null);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    return 1;
  }
}
