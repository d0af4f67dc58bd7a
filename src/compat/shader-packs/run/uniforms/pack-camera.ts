import { mat4, vec3 } from 'gl-matrix';
import type { Vec3 } from '../../../../core/coordinates';
import { RADIANS_PER_DEGREE, wrap } from '../../../../core/math';
import { cameraToWorld } from '../../../../render/frame/camera-matrices';
import type { FrameContext } from '../../../../render/render-pipeline';
import type { PackPlan } from '../../describe/plan';
import { HAND_DEPTH } from '../../describe/standard-macros';
import { Transform } from './transform';

/** Packs put clouds, fog and caves by this, so the heights that they are given are moved to match. */
const MINECRAFT_SEA_LEVEL = 63;
/** As in Iris, the camera's position wraps, so that a float still holds it. */
const POSITION_PERIOD = 30_000;
/** How far the sun, the moon and the shadow's camera are. */
const SKY_DISTANCE = 100;
/** Far terrain's near plane, as a share of the view distance. */
const FAR_NEAR_SHARE = 0.2;

const vector = (): Vec3 => [0, 0, 0];
const HAND_SQUEEZE = mat4.fromScaling(mat4.create(), [1, 1, HAND_DEPTH]);

/** The uniforms that say where the camera, the sun and the shadow map are. Packs get GL's ordinary depth range. */
export class PackCamera {
  readonly uniforms = {
    gbufferModelView: mat4.create(),
    gbufferModelViewInverse: mat4.create(),
    gbufferPreviousModelView: mat4.create(),
    gbufferProjection: mat4.create(),
    gbufferProjectionInverse: mat4.create(),
    gbufferPreviousProjection: mat4.create(),
    dhProjection: mat4.create(),
    dhProjectionInverse: mat4.create(),
    dhPreviousProjection: mat4.create(),
    shadowModelView: mat4.create(),
    shadowModelViewInverse: mat4.create(),
    shadowProjection: mat4.create(),
    shadowProjectionInverse: mat4.create(),
    cameraPosition: vector(),
    cameraPositionInt: vector(),
    cameraPositionFract: vector(),
    previousCameraPosition: vector(),
    previousCameraPositionInt: vector(),
    previousCameraPositionFract: vector(),
    eyePosition: vector(),
    relativeEyePosition: vector(),
    playerLookVector: vector(),
    playerBodyVector: vector(),
    upPosition: vector(),
    sunPosition: vector(),
    moonPosition: vector(),
    shadowLightPosition: vector(),
    near: 0,
    far: 0,
    dhNearPlane: 0,
    dhFarPlane: 0,
    dhRenderDistance: 0,
    eyeAltitude: 0,
    bedrockLevel: 0,
    shadowAngle: 0,
    firstPersonCamera: true,
  };
  readonly transforms = {
    world: new Transform(),
    hand: new Transform(),
    far: new Transform(),
    shadow: new Transform(),
    /** Turns with the sun. */
    sky: new Transform(),
    screen: new Transform().set(mat4.create(), mat4.ortho(mat4.create(), 0, 1, 0, 1, -1, 1)),
  };
  /** The way that the light travels, in the world's axes. */
  readonly lightTravel = vector();
  private readonly scratch = mat4.create();

  constructor(private readonly plan: Pick<PackPlan, 'shadow' | 'constants'>) {}

  update(context: FrameContext, sunAngle: number): void {
    this.rememberLast();
    this.place(context);
    this.project(context);
    if (context.historyIsReset) this.rememberLast();
    const { cameraPosition, cameraPositionInt, cameraPositionFract } = this.uniforms;
    const { previousCameraPosition, previousCameraPositionInt, previousCameraPositionFract } = this.uniforms;
    // From the difference, so that both positions wrap at once.
    for (let axis = 0; axis < 3; axis++) {
      const travel =
        cameraPositionInt[axis] -
        previousCameraPositionInt[axis] +
        cameraPositionFract[axis] -
        previousCameraPositionFract[axis];
      previousCameraPosition[axis] = cameraPosition[axis] - travel;
    }
    this.turnSky(sunAngle);
    this.aimShadow();
  }

  private rememberLast(): void {
    const { uniforms } = this;
    mat4.copy(uniforms.gbufferPreviousModelView, uniforms.gbufferModelView);
    mat4.copy(uniforms.gbufferPreviousProjection, uniforms.gbufferProjection);
    mat4.copy(uniforms.dhPreviousProjection, uniforms.dhProjection);
    vec3.copy(uniforms.previousCameraPositionInt, uniforms.cameraPositionInt);
    vec3.copy(uniforms.previousCameraPositionFract, uniforms.cameraPositionFract);
  }

  private place({ scene: { camera, heldLightPosition: toEye }, shape }: FrameContext): void {
    const { uniforms } = this;
    const lift = shape.sky === 'overworld' ? MINECRAFT_SEA_LEVEL - shape.seaLevel : 0;
    cameraToWorld(uniforms.gbufferModelViewInverse, camera);
    mat4.transpose(uniforms.gbufferModelView, uniforms.gbufferModelViewInverse);
    for (let axis = 0; axis < 3; axis++) {
      const position = camera.position[axis] + (axis === 1 ? lift : 0);
      uniforms.cameraPosition[axis] = position % POSITION_PERIOD;
      uniforms.cameraPositionInt[axis] = Math.floor(position);
      uniforms.cameraPositionFract[axis] = wrap(position, 1);
      uniforms.eyePosition[axis] = uniforms.cameraPosition[axis] + toEye[axis];
      uniforms.relativeEyePosition[axis] = -toEye[axis];
      uniforms.playerLookVector[axis] = uniforms.playerBodyVector[axis] = -uniforms.gbufferModelViewInverse[8 + axis];
      uniforms.upPosition[axis] = uniforms.gbufferModelView[4 + axis] * SKY_DISTANCE;
    }
    uniforms.eyeAltitude = uniforms.cameraPosition[1];
    uniforms.bedrockLevel = shape.range.minSection * 16 + lift;
    uniforms.firstPersonCamera = vec3.length(toEye) === 0;
  }

  private project({ scene, settings, frame, aspect }: FrameContext): void {
    const { uniforms, transforms } = this;
    const { nearEnd, nearPlane, focusPosition } = frame.uniforms.fields;
    const fov = settings.fov * scene.fovFactor * RADIANS_PER_DEGREE;
    uniforms.near = nearPlane[0];
    // Packs end their fog here, so it is where terrain really ends. It moves in steps, as sky meshes are made for it.
    uniforms.far = Math.max(Math.floor(nearEnd[0] / 8), 2) * 8 + Math.ceil(vec3.length(focusPosition) / 16) * 16;
    uniforms.dhRenderDistance = Math.max(settings.farDistance, uniforms.far);
    uniforms.dhNearPlane = uniforms.far * FAR_NEAR_SHARE;
    uniforms.dhFarPlane = (uniforms.dhRenderDistance + 512) * Math.SQRT2;
    // The sky's meshes must fit, however short the view.
    mat4.perspective(uniforms.gbufferProjection, fov, aspect, uniforms.near, Math.max(uniforms.far * 4, 512));
    mat4.perspective(uniforms.dhProjection, fov, aspect, uniforms.dhNearPlane, uniforms.dhFarPlane);
    mat4.invert(uniforms.gbufferProjectionInverse, uniforms.gbufferProjection);
    mat4.invert(uniforms.dhProjectionInverse, uniforms.dhProjection);
    transforms.world.set(uniforms.gbufferModelView, uniforms.gbufferProjection);
    transforms.far.set(uniforms.gbufferModelView, uniforms.dhProjection);
    transforms.hand.set(
      uniforms.gbufferModelView,
      mat4.multiply(this.scratch, HAND_SQUEEZE, uniforms.gbufferProjection),
    );
  }

  private turnSky(sunAngle: number): void {
    const { uniforms, scratch: sky } = this;
    mat4.rotateY(sky, uniforms.gbufferModelView, -Math.PI / 2);
    mat4.rotateZ(sky, sky, this.plan.constants.sunPathRotation * RADIANS_PER_DEGREE);
    mat4.rotateX(sky, sky, (sunAngle - 0.25) * Math.PI * 2);
    this.transforms.sky.set(sky, uniforms.gbufferProjection);
    vec3.set(uniforms.sunPosition, sky[4] * SKY_DISTANCE, sky[5] * SKY_DISTANCE, sky[6] * SKY_DISTANCE);
    vec3.negate(uniforms.moonPosition, uniforms.sunPosition);
    vec3.copy(uniforms.shadowLightPosition, sunAngle <= 0.5 ? uniforms.sunPosition : uniforms.moonPosition);
    uniforms.shadowAngle = sunAngle <= 0.5 ? sunAngle : sunAngle - 0.5;
  }

  private aimShadow(): void {
    const { uniforms } = this;
    const { shadowModelView: view, shadowProjection: projection } = uniforms;
    const { distance, intervalSize, nearPlane, farPlane, fov } = this.plan.shadow;
    mat4.rotateX(view, mat4.fromTranslation(view, [0, 0, -SKY_DISTANCE]), Math.PI / 2);
    mat4.rotateZ(view, view, -(uniforms.shadowAngle - 0.25) * Math.PI * 2);
    mat4.rotateX(view, view, this.plan.constants.sunPathRotation * RADIANS_PER_DEGREE);
    vec3.set(this.lightTravel, -view[2], -view[6], -view[10]);
    if (intervalSize > 0)
      mat4.translate(
        view,
        view,
        uniforms.cameraPosition.map((place) => (place % intervalSize) - intervalSize / 2) as Vec3,
      );
    // A plane of −1 asks for as far as far terrain goes.
    const near = nearPlane === -1 ? -uniforms.dhRenderDistance : nearPlane;
    const far = farPlane === -1 ? uniforms.dhRenderDistance : farPlane;
    if (fov) mat4.perspective(projection, fov * RADIANS_PER_DEGREE, 1, near, far);
    else mat4.ortho(projection, -distance, distance, -distance, distance, near, far);
    mat4.invert(uniforms.shadowModelViewInverse, view);
    mat4.invert(uniforms.shadowProjectionInverse, projection);
    this.transforms.shadow.set(view, projection);
  }
}
