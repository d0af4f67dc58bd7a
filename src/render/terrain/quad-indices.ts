import type { Gpu } from '../gl/context';

export const INDICES_PER_QUAD = 6;
export const INDEX_BYTES = 4;
const CORNERS = [0, 1, 2, 0, 2, 3];

const made = new WeakMap<Gpu, { vertexArray: WebGLVertexArrayObject; buffer: WebGLBuffer; quadCount: number }>();

/**
 * The vertex array for all quads, which from now on has indices for at least so many. It has no attributes: an index
 * is four times a quad's place, plus a corner. WebGL2 has no base vertex, so it must be as long as the longest arena.
 */
export function quadVertexArray(gpu: Gpu, quadCount: number): WebGLVertexArrayObject {
  const { gl, state } = gpu;
  const known = made.get(gpu) ?? { vertexArray: gl.createVertexArray(), buffer: gl.createBuffer(), quadCount: 0 };
  if (known.quadCount >= quadCount) return known.vertexArray;
  made.set(gpu, { ...known, quadCount });
  const indices = new Uint32Array(quadCount * INDICES_PER_QUAD);
  for (let quad = 0, index = 0; quad < quadCount; quad++) {
    for (let corner = 0; corner < INDICES_PER_QUAD; corner++) indices[index++] = quad * 4 + CORNERS[corner];
  }
  state.bindVertexArray(known.vertexArray);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, known.buffer);
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  return known.vertexArray;
}
