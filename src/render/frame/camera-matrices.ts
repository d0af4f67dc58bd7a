import { mat4, vec3 } from 'gl-matrix';
import type { Pose } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import { RADIANS_PER_DEGREE } from '../../core/math';
import type { Scene } from '../scene';
import type { FrameUniforms } from './frame-uniforms';

/** Near enough for the hand, which is drawn small and close so that it never enters a wall. */
export const NEAR_PLANE = 0.05;
/** For a view without perspective: past the corner of the widest, seen from well above the world. */
const ORTHOGRAPHIC_DEPTH = 2048;
/** With perspective there is no far plane. The sky is said to be this far off, which a half float still holds. */
const SKY_DISTANCE = 60_000;
/** An orbiting camera is far from all that it sees, and depth is the finer the further off the near plane is. */
const NEAR_SHARE_OF_FOCUS = 0.01;

const WHOLE_PICTURE = [0, 0, 1, 1];

/** Takes x and y from between −1 and 1 to between 0 and 1. */
const CLIP_TO_SCREEN = mat4.fromRotationTranslationScale(mat4.create(), [0, 0, 0, 1], [0.5, 0.5, 0], [0.5, 0.5, 1]);

/** Takes the camera's own axes (x right, y up, z behind) to the world's. */
export function cameraToWorld(out: mat4, { yaw, pitch, roll = 0 }: Pose): mat4 {
  mat4.fromYRotation(out, (180 - yaw) * RADIANS_PER_DEGREE);
  mat4.rotateX(out, out, -pitch * RADIANS_PER_DEGREE);
  return mat4.rotateZ(out, out, -roll * RADIANS_PER_DEGREE);
}

/** The camera's matrices. None holds its position: the world is moved to it in float64 before any is used. */
export class CameraMatrices {
  /** Without jitter. */
  readonly viewProjection = mat4.create();
  private readonly view = mat4.create();
  private readonly projection = mat4.create();
  private readonly unjitter: Vec3 = [0, 0, 0];
  private readonly lastPosition: Vec3 = [0, 0, 0];
  /** Since the last frame. */
  readonly travel: Vec3 = [0, 0, 0];

  /** Reads `jitter` and `renderSize` from the uniforms, and fills in the matrices. */
  update(
    { camera, focus, orthographicRadius: radius, window }: Scene,
    fovDegrees: number,
    aspect: number,
    uniforms: FrameUniforms,
  ): void {
    const { view, projection } = this;
    vec3.subtract(this.travel, camera.position, this.lastPosition);
    vec3.copy(this.lastPosition, camera.position);
    const { reprojection } = uniforms;
    mat4.translate(reprojection, mat4.multiply(reprojection, CLIP_TO_SCREEN, this.viewProjection), this.travel);

    mat4.transpose(view, cameraToWorld(view, camera));
    const focusDistance = focus ? vec3.distance(focus, camera.position) : 0;
    const near = Math.max(NEAR_PLANE, focusDistance * NEAR_SHARE_OF_FOCUS);
    const far = radius > 0 ? ORTHOGRAPHIC_DEPTH + focusDistance : SKY_DISTANCE;
    if (radius > 0) mat4.ortho(projection, -radius * aspect, radius * aspect, -radius, radius, near, far);
    else mat4.perspective(projection, fovDegrees * RADIANS_PER_DEGREE, aspect, near, Infinity);
    // Depth is reversed: it is near / distance, which a float holds to the same few digits at any distance.
    projection[10] *= -1;
    projection[14] *= -1;
    const halfHeight = 1 / projection[5];
    const place = window?.place ?? WHOLE_PICTURE;
    // Moving the picture sideways is a shear if there is perspective.
    const shiftAt = radius > 0 ? 12 : 8;
    const shiftSign = radius > 0 ? 1 : -1;
    for (let axis = 0; axis < 2; axis++) {
      projection[axis * 5] /= place[axis + 2];
      projection[shiftAt + axis] = (shiftSign * (1 - 2 * place[axis] - place[axis + 2])) / place[axis + 2];
    }
    mat4.multiply(this.viewProjection, projection, view);
    uniforms.windowInPicture.set(place);
    uniforms.projectionScale[0] = projection[5];

    for (let axis = 0; axis < 2; axis++)
      projection[shiftAt + axis] += (shiftSign * 2 * uniforms.jitter[axis]) / uniforms.renderSize[axis];
    mat4.multiply(uniforms.viewProjection, projection, view);

    // An inverse that was not written out would lose the small depths of distant things.
    const toView = mat4.identity(projection);
    toView[0] = 2 * halfHeight * aspect * place[2];
    toView[5] = 2 * halfHeight * place[3];
    toView[10] = radius > 0 ? far - near : 0;
    toView[11] = radius > 0 ? 0 : 1 / near;
    toView[12] = halfHeight * aspect * (2 * place[0] - 1);
    toView[13] = halfHeight * (2 * place[1] - 1);
    toView[14] = radius > 0 ? -far : -1;
    toView[15] = Number(radius > 0);
    const toWorld = mat4.multiply(uniforms.screenToWorld, mat4.transpose(view, view), toView);
    mat4.multiply(reprojection, reprojection, toWorld);
    for (let axis = 0; axis < 2; axis++) this.unjitter[axis] = -uniforms.jitter[axis] / uniforms.renderSize[axis];
    mat4.translate(toWorld, toWorld, this.unjitter);
    uniforms.nearPlane[0] = near;
    uniforms.farPlane[0] = far;
    uniforms.isOrthographic[0] = Number(radius > 0);
  }
}
