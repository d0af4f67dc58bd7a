import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { POSE_FLOATS, POSE_PIVOT } from './model';
import { compileBoxModel } from './model-compiler';

/** Each texel holds its own place in red and green. */
function picture(width, height, alphaAt = () => 255) {
  const places = Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)]);
  return { width, height, texels: Uint8Array.from(places.flatMap(([x, y]) => [x, y, 0, alphaAt(x, y)])) };
}
const PICTURES = {
  skin: picture(64, 32),
  dot: picture(1, 1),
  glass: picture(2, 2, () => 100),
  holed: picture(8, 8, (x) => [0, 128][x] ?? 255),
};
const compile = (model) => compileBoxModel('model', model, async (_, name) => PICTURES[name]);
const CUBE = [-0.25, 0, -0.25, 0.25, 0.5, 0.25];
const ofBox = (box) => ({ texture: 'dot', parts: [{ name: 'a', boxes: [{ box: CUBE, ...box }] }] });
const animated = (animation) => ({ ...ofBox({}), animations: { go: { seconds: 1, parts: {}, ...animation } } });

/** Where a point, given from its part's pivot, lies at that share of an animation. */
function posed({ animations, restPose }, share, part, point) {
  const { poses } = animations.get('go');
  const at = Math.round(share * (poses.length / restPose.length - 1)) * restPose.length + part * POSE_FLOATS;
  const turned = vec3.transformQuat([], point, poses.subarray(at));
  return vec3.add([], turned, poses.subarray(at + POSE_PIVOT)).map((value) => Math.round(value * 1000) / 1000 + 0);
}

test.each([
  ['model.colour', { ...ofBox({}), colour: 1 }],
  ['model.parts', { parts: [] }],
  ['model.parts[0].boxes[0].box', ofBox({ box: [1, 0, 0, 0, 1, 1] })],
  ['model.parts[0].boxes[0].box', ofBox({ box: [0, 0, 0, 1, NaN, 1] })],
  ['model.parts[0].boxes[0].glow', ofBox({ glow: 15 })],
  ['model.parts[0].boxes[0].uv', ofBox({ texture: 'skin', uv: [40, 0] })],
  ['model.parts[0].boxes[0].texture', { parts: ofBox({}).parts }],
  ['model.parts[0].boxes[0].texture.up', ofBox({ texture: { up: 'dot' } })],
  ['model.parts[0].parent', { parts: [{ name: 'a', parent: 'a', boxes: [] }] }],
  ['model.parts[1].name', { parts: Array(2).fill({ name: 'a', boxes: [] }) }],
  ['model.animations.go.seconds', animated({ seconds: 0 })],
  ['model.animations.go.parts.b', animated({ parts: { b: {} } })],
  ['model.animations.go.parts.a.rotation[0]', animated({ parts: { a: { rotation: [0, 90, 0] } } })],
])('a mistake in %s is named', async (field, model) => {
  const error = await compile(model).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'invalid-definition', field, message: expect.stringContaining(field) });
});

test("a net is read as Minecraft reads a skin's head", async () => {
  const quads = (await compile(ofBox({ texture: 'skin', uv: [0, 0] }))).quads();
  /** The skin's texels that the faces show at one corner of the box. */
  const texelsAt = (corner) =>
    quads.flatMap(({ corners, texture }) =>
      corners
        .filter(({ position }) => vec3.equals(position, corner))
        .map(({ uv }) => String(texture.texels.subarray((uv[1] * 7 * 8 + uv[0] * 7) * 4).slice(0, 2))),
    );
  // The front of the head, at its own right: on the right side, then the top or the underside, then the face.
  expect(texelsAt([-0.25, 0.5, 0.25])).toEqual(['7,8', '8,7', '8,8']);
  expect(texelsAt([-0.25, 0, 0.25])).toEqual(['7,15', '16,7', '8,15']);
  expect(texelsAt([0.25, 0.5, -0.25])).toEqual(['23,8', '15,0', '24,8']);
});

test('a half-clear face is blended, a box with holes shows its inside, and a flat one has two faces', async () => {
  const facts = async (box) => (await compile(ofBox(box))).quads().map((it) => [it.isTranslucent, it.isOneSided]);
  expect(await facts({})).toEqual(Array(6).fill([false, true]));
  expect(await facts({ texture: 'holed' })).toEqual(Array(6).fill([false, false]));
  expect((await facts({ texture: { top: 'glass' } })).map(([isBlended]) => +isBlended)).toEqual([0, 0, 0, 1, 0, 0]);
  expect(await facts({ texture: 'holed', box: [0, 0, 0, 1, 1, 0] })).toEqual(Array(2).fill([false, true]));
});

test('a part moves with its parent, and the size and radius hold the model', async () => {
  const model = await compile({
    texture: 'dot',
    parts: [
      { name: 'arm', pivot: [0, 1, 0], boxes: [{ box: [-0.1, 1, -0.3, 0.1, 2, 0.3] }] },
      { name: 'hand', parent: 'arm', pivot: [0, 2, 0], boxes: [{ box: [-0.1, 2, -0.1, 0.1, 3, 0.1] }] },
    ],
    animations: {
      go: {
        seconds: 1,
        loops: false,
        parts: {
          arm: {
            rotation: [
              [0, 0, 0],
              [90, 0, 0],
            ],
            offset: [[5, 0, 0]],
          },
          hand: { rotation: [[0, 0, 90]] },
        },
      },
    },
  });
  expect(posed(model, 0, 1, [0, 1, 0])).toEqual([4, 2, 0]);
  expect(posed(model, 1, 1, [0, 1, 0])).toEqual([4, 1, 1]);
  expect(model.size).toEqual([0.4, 3]);
  expect(model.radius).toBeGreaterThan(Math.hypot(5.1, 2));
});

test.each([
  [
    [0, 360],
    [0, 90, 180, 270, 0],
  ],
  [
    [0, 120, 240],
    [0, 90, 180, 270, 0],
  ],
  [
    [-120, 120],
    [240, 0, 120, 0, 240],
  ],
])('a loop through %j degrees passes %j', async (keys, expected) => {
  const model = await compile(animated({ parts: { a: { rotation: keys.map((degrees) => [0, degrees, 0]) } } }));
  const headings = [0, 0.25, 0.5, 0.75, 1].map((share) => {
    const [x, , z] = posed(model, share, 0, [0, 0, 1]);
    return (Math.round((Math.atan2(x, z) * 180) / Math.PI) + 360) % 360;
  });
  expect(headings).toEqual(expected);
});
