import type { Gpu } from './gl/context';
import { MESH_ATTRIBUTES, MESH_VERTEX_FLOATS, type DynamicMesh } from './dynamic-mesh';
import type { Geometry } from './graph/pass';

const FLOAT_BYTES = 4;

/** A `DynamicMesh` on the GPU. */
export class MeshBuffer implements Geometry {
  private readonly buffer: WebGLBuffer;
  private readonly vertexArray: WebGLVertexArrayObject;
  private vertexCount = 0;

  constructor(private readonly gpu: Gpu) {
    const { gl, state } = gpu;
    this.buffer = gl.createBuffer();
    this.vertexArray = gl.createVertexArray();
    state.bindVertexArray(this.vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    let offset = 0;
    Object.values(MESH_ATTRIBUTES).forEach((size, location) => {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, gl.FLOAT, false, MESH_VERTEX_FLOATS * FLOAT_BYTES, offset * FLOAT_BYTES);
      offset += size;
    });
  }

  upload({ vertices, vertexCount }: Pick<DynamicMesh, 'vertices' | 'vertexCount'>): void {
    const { gl } = this.gpu;
    this.vertexCount = vertexCount;
    if (vertexCount === 0) return;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW, 0, vertexCount * MESH_VERTEX_FLOATS);
  }

  dispose(): void {
    this.gpu.gl.deleteBuffer(this.buffer);
    this.gpu.gl.deleteVertexArray(this.vertexArray);
  }

  isEmpty(): boolean {
    return this.vertexCount === 0;
  }

  draw(): number {
    const { gl, state } = this.gpu;
    state.bindVertexArray(this.vertexArray);
    gl.drawArrays(gl.TRIANGLES, 0, this.vertexCount);
    return 1;
  }
}
