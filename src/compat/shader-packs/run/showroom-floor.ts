import type { RendererParts } from '../../../render/render-pipeline';
import type { Geometry } from '../../../render/graph/pass';

/** Its texture's name. */
export const FLOOR_TILE = 'sunhewn:stage';
/** Along each side. Packs work out fog at vertices, so one would not do. */
export const FLOOR_QUADS = 48;

/** The floor under a schematic, past where its blocks end. The terrain's prelude makes up its vertices. */
export function showroomFloor({ gpu: { gl, state }, store }: RendererParts, isThere: () => boolean): Geometry {
  return {
    isEmpty: () => !isThere(),
    draw(_, bindQuadRecords) {
      // None is read, but WebGL wants a texture of the right type.
      bindQuadRecords(store.templates.texture);
      state.bindVertexArray(null);
      gl.drawArrays(gl.TRIANGLES, 0, FLOOR_QUADS * FLOOR_QUADS * 6);
      return 1;
    },
  };
}
