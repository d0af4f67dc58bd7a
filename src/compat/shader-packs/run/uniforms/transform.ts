import { mat3, mat4, type ReadonlyMat4 } from 'gl-matrix';

/** The matrices of one kind of draw, which stand for those of OpenGL's fixed pipeline. */
export class Transform {
  readonly uniforms = {
    modelViewMatrix: mat4.create(),
    modelViewMatrixInverse: mat4.create(),
    projectionMatrix: mat4.create(),
    projectionMatrixInverse: mat4.create(),
    normalMatrix: mat3.create(),
  };

  set(modelView: ReadonlyMat4, projection: ReadonlyMat4): this {
    const { uniforms } = this;
    mat4.invert(uniforms.modelViewMatrixInverse, mat4.copy(uniforms.modelViewMatrix, modelView));
    mat4.invert(uniforms.projectionMatrixInverse, mat4.copy(uniforms.projectionMatrix, projection));
    mat3.fromMat4(uniforms.normalMatrix, modelView);
    return this;
  }
}
