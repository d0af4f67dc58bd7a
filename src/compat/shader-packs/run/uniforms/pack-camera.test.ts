import { mat3, vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { planOf, shaderPack } from '../../../../../test/support/shader-packs';
import { createScene } from '../../../../render/scene';
import { PackCamera } from './pack-camera';

const PLAN = planOf(shaderPack({}));
const about = (values, digits = 3) => values.map((value) => expect.closeTo(value, digits));
const cameraWith = (sunPathRotation = 0) =>
  new PackCamera({ ...PLAN, constants: { ...PLAN.constants, sunPathRotation } });

function show(camera, { position = [0, 139, 0], yaw = 180, pitch = 0, sunAngle = 0.25, historyIsReset = true }) {
  const fields = { nearEnd: [128], nearPlane: [0.05], focusPosition: [0, 0, 0] };
  const moment = {
    scene: { ...createScene(), camera: { position, yaw, pitch } },
    frame: { uniforms: { fields } },
    settings: { fov: 90, farDistance: 0 },
    shape: { sky: 'overworld', seaLevel: 139, range: { minSection: 0 } },
    aspect: 2,
    historyIsReset,
  };
  camera.update(moment, sunAngle);
  return camera.uniforms;
}

test('the sun rises in the east, and a negative sunPathRotation leans its path south', () => {
  // Facing north, the view's axes are the world's.
  expect(show(cameraWith(), { sunAngle: 0 }).sunPosition).toEqual(about([100, 0, 0]));
  expect(show(cameraWith(-30), {}).sunPosition).toEqual(about([0, 86.6025, 50]));
  expect(show(cameraWith(), { sunAngle: 0.75 })).toMatchObject({
    shadowLightPosition: about([0, 100, 0]),
    shadowAngle: 0.25,
  });
});

test.each([0.05, 0.3, 0.6, 0.9])('at %d of the day, the shadow map looks along the light', (sunAngle) => {
  const camera = cameraWith(25);
  const { shadowLightPosition, gbufferModelViewInverse, shadowModelView } = show(camera, {
    sunAngle,
    yaw: 40,
    pitch: 20,
  });
  const toLight = vec3.transformMat4([], shadowLightPosition, gbufferModelViewInverse);
  expect(vec3.transformMat3([], toLight, mat3.fromMat4([], shadowModelView))).toEqual(about([0, 0, 100]));
  expect(vec3.scale([], camera.lightTravel, -100)).toEqual(about(toLight));
});

test("projections have GL's ordinary depth range, and the hand's is squeezed", () => {
  const camera = cameraWith();
  const { gbufferProjection, shadowProjection } = show(camera, {});
  const through = (matrix, point) => vec3.transformMat4([], point, matrix);
  expect(through(gbufferProjection, [0.1, 0.05, -0.05])).toEqual(about([1, 1, -1]));
  expect(through(gbufferProjection, [0, 0, -512])).toEqual(about([0, 0, 1], 5));
  expect(through(camera.transforms.hand.uniforms.projectionMatrix, [0, 0, -512])).toEqual(about([0, 0, 0.125]));
  expect(through(shadowProjection, [160, -160, -256])).toEqual(about([1, -1, 1]));
});

test('the last frame is remembered, even as the position wraps', () => {
  const camera = cameraWith();
  const lastView = [...show(camera, { position: [29_999.5, 139, 0], yaw: 10 }).gbufferModelView];
  const now = show(camera, { position: [30_000.25, 140, 0], yaw: 20, historyIsReset: false });
  expect([now.cameraPosition, now.previousCameraPosition]).toEqual([
    [0.25, 64, 0],
    [-0.5, 63, 0],
  ]);
  expect(now.cameraPositionInt).toEqual([30_000, 64, 0]);
  expect([...now.gbufferPreviousModelView]).toEqual(lastView);
});
