import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planOf, shaderPack } from '../../../test/support/shader-packs';
import { entityRules } from '../../compat/shader-packs/run/entity-rules';
import { parseState } from '../../engine/blocks/states';
import { blockModel } from '../../engine/entities/model';
import { compileBoxModel } from '../../engine/entities/model-compiler';
import { ShadowProjection, shadowLayout } from '../frame/shadow-projection';
import { createScene } from '../scene';
import { resolveSettings } from '../settings';
import { entityQuadsOf } from '../pipelines/traced/scene/loose-quads';
import { TextureLayers } from '../textures/texture-layers';
import { EntityDraws } from './entity-draws';
import { EntityInstance } from './entity-instance';
import { IDLE_BYTES, REVIEW_FRAMES } from './model-store';
import { ENTITY_LOOK, ENTITY_PLACEMENT } from './records';
import { SkinAtlas } from './skin-atlas';

const ignoring = (own = {}) => new Proxy(own, { get: (known, name) => known[name] ?? (() => {}) });
const solid = (width, height = width, alpha = 255) => ({
  width,
  height,
  texels: new Uint8Array(width * height * 4).fill(alpha),
});

function modelOf(side, { boxes = 1, picture = solid(1) } = {}) {
  const parts = [{ name: 'a', boxes: Array(boxes).fill({ box: [0, 0, 0, side, side, side] }) }];
  const animation = {
    seconds: 1,
    parts: {
      a: {
        offset: [
          [0, 0, 0],
          [0, 1, 0],
        ],
      },
    },
  };
  return compileBoxModel(
    'model',
    { texture: 'x', parts, animations: { hop: animation, skip: animation } },
    async () => picture,
  );
}

function open() {
  const drawn = [];
  const gpu = {
    gl: ignoring({ drawElements: (_, count) => drawn.push(count / 6) }),
    state: ignoring(),
    maxTextureSize: 2048,
  };
  const draws = new EntityDraws({ gpu, store: { layers: new TextureLayers() }, frustum: { mayContain: () => true } });
  const scene = createScene();
  const shadows = new ShadowProjection(shadowLayout(resolveSettings('high')));
  return {
    draws,
    scene,
    shadows,
    add(model, position = [0, 0, 0]) {
      const instance = Object.assign(new EntityInstance(model), { position });
      scene.entities.add(instance);
      return instance;
    },
    frame(pipeline = shadows) {
      shadows.update(scene.camera.position, [0, 1, 0], true);
      draws.storeModels(scene);
      draws.update(scene, 16, pipeline);
    },
    /** How many each of its draws has. */
    quadsOf(name, layer = 0) {
      drawn.length = 0;
      if (!draws.geometries[name].isEmpty(layer)) draws.geometries[name].draw(layer);
      return [...drawn];
    },
    /** A field of its placement now, and in the last frame. */
    placed: ({ drawn: { record } }, field) =>
      [0, 1].map(
        (age) =>
          draws.table.floats[
            record * 4 + ENTITY_LOOK.length + age * ENTITY_PLACEMENT.length + ENTITY_PLACEMENT.at[field]
          ],
      ),
  };
}

test('entities of any models are one draw, and the translucent another, which casts no shadow', async () => {
  const { add, frame, quadsOf } = open();
  const models = await Promise.all([modelOf(1), modelOf(1, { boxes: 7 }), modelOf(1, { picture: solid(1, 1, 100) })]);
  for (let count = 0; count < 999; count++) add(models[count % 3]);
  add(models[0]).isHidden = true;
  add(models[0], [5000, 0, 0]);
  frame();
  const solids = [333 * 8 * 6];
  expect(['entities', 'entityCasters', 'translucentEntities'].map((name) => quadsOf(name))).toEqual([
    solids,
    solids,
    [333 * 6],
  ]);
});

test("the first person's body is never seen, and casts only for a pipeline that takes every caster", async () => {
  const { add, frame, quadsOf } = open();
  add(await modelOf(1)).isFirstPerson = true;
  frame();
  expect([quadsOf('entities'), quadsOf('entityCasters')]).toEqual([[], []]);
  frame({ casts: () => true, entityIdOf: () => 0, itemIdOf: () => 0, useIds() {} });
  expect([quadsOf('entitiesSkinned'), quadsOf('entityCastersSkinned')]).toEqual([[], [6]]);
});

test('a shader pack gets a draw for each pair of ids, and only the casters that it asks for', async () => {
  const { add, frame, quadsOf } = open();
  const plan = planOf(
    shaderPack({
      'final.fsh': 'void main() { gl_FragColor = vec4(1); }',
      'shaders.properties': 'shadowEntities = false\nshadowPlayer = true',
      'entity.properties': 'entity.5 = sheep\nentity.6 = player\nentity.7 = current_player\nentity.8 = item',
    }),
  );
  const told = [];
  const blockIdOf = (name) => (name.endsWith('glowstone') ? 99 : -1);
  const rules = entityRules(plan, blockIdOf, (ids) => told.push([ids.entityId, ids.currentRenderedItemId]));
  const model = await modelOf(1);
  for (const kind of ['sheep', '', 'minecraft:player', 'minecraft:sheep', 'robot']) add(model).kind = kind;
  Object.assign(add(model), { kind: 'minecraft:player', isOwnPlayer: true });
  for (const name of ['glowstone', 'stone', 'glowstone']) add(blockModel(parseState(name)));
  frame(rules);
  expect([quadsOf('entitiesSkinned'), told.splice(0).map(([id]) => id)]).toEqual([
    [12, 12, 6, 6],
    [-1, 5, 6, 7],
  ]);
  expect([quadsOf('entities'), told.splice(0)]).toEqual([
    [6, 12],
    [
      [8, 0],
      [8, 99],
    ],
  ]);
  expect([quadsOf('entityCasters'), quadsOf('entityCastersSkinned'), told]).toEqual([[], [6], [[7, 0]]]);
});

test('far from the origin, it has its place now and in the last frame, and blends into a new animation', async () => {
  const { add, frame, scene, placed } = open();
  const FAR = 29_000_000;
  scene.camera.position[0] = FAR;
  const instance = Object.assign(add(await modelOf(1), [FAR + 0.125, 0, 0]), {
    animation: 'hop',
    animationSeconds: 0.1,
  });
  frame();
  expect([placed(instance, 'position'), placed(instance, 'oldShare')]).toEqual([
    [0.125, 0.125],
    [0, 0],
  ]);
  const [hopping] = placed(instance, 'pose');
  scene.camera.position[0] -= 1;
  instance.position[0] += 0.25;
  instance.animation = 'skip';
  frame();
  expect(placed(instance, 'position')).toEqual([1.375, 1.125]);
  expect([placed(instance, 'oldPose')[0], placed(instance, 'oldShare')[0]]).toEqual([hopping, 0.5]);
  instance.animationSeconds = 0.3;
  frame();
  expect(placed(instance, 'oldShare')).toEqual([0, 0.5]);
});

test.each([
  ['a large one that moves', 3, 0.01, 0b0111],
  ['one as large as a cow that walks', 1, 0.02, 0b0011],
  ['one as large as a cow that races', 1, 0.3, 0b0111],
  ['one as large as a horse that walks', 2.5, 0.02, 0b0011],
  ['a large one at rest', 3, 0, 0b0011],
  ['a small one that moves', 0.3, 0.01, 0b0011],
])('%s in the third cascade has these drawn in every frame', async (_, side, step, expected) => {
  const { add, frame, shadows } = open();
  const instance = add(await modelOf(side), [60, 0, 0]);
  let live = 0;
  for (let count = 0; count < 32; count++) {
    instance.position[2] += step;
    frame();
    if (count >= 16) live |= shadows.drawnLayers & ~shadows.keptLayers & 0b1111;
  }
  expect(live).toBe(expected);
});

test('a model that goes unused is freed, and one that comes back is stored again', async () => {
  const { add, frame, scene, draws, quadsOf } = open();
  const sizes = () => [draws.textures.entitySkins.width, draws.textures.entityModels.height];
  add(await modelOf(1));
  frame();
  const big = add(await modelOf(1, { boxes: 200, picture: solid(512) }));
  frame();
  expect(sizes()).toEqual([1024, 20]);
  scene.entities.delete(big);
  for (let count = 0; count < REVIEW_FRAMES; count++) frame();
  expect(sizes()).toEqual([2, 2]);
  scene.entities.add(big);
  frame();
  expect(quadsOf('entities')).toEqual([201 * 6]);
});

test('models that come and go take no more room as they go on, however few frames lie between', async () => {
  const { add, frame, scene, draws, quadsOf } = open();
  const { entityModels: table } = draws.textures;
  let mostBytes = 0;
  for (let count = 0; count < 20; count++) {
    scene.entities.clear();
    add(await modelOf(1, { boxes: 200 }));
    frame();
    mostBytes = Math.max(mostBytes, table.width * table.height * 16);
  }
  expect(mostBytes).toBeLessThan(IDLE_BYTES * 1.5);
  expect(quadsOf('entities')).toEqual([200 * 6]);
});

test("the path tracer gets a model's posed quads, wherever that lies in the table", async () => {
  const { add, frame, draws } = open();
  add(await modelOf(1, { boxes: 30 }));
  const instance = Object.assign(add(await modelOf(2)), { animation: 'skip', animationSeconds: 0.25 });
  frame();
  const heights = entityQuadsOf(instance.drawn, draws, [0, 0, 0]).flatMap(({ corners }) =>
    corners.map(({ position }) => position[1]),
  );
  expect([heights.length, Math.min(...heights), Math.max(...heights)]).toEqual([24, 0.5, 2.5]);
});

test('pictures never overlap in the atlas, and are shrunk rather than left out', () => {
  const sides = fc.tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 40 }));
  const check = (sizes) => {
    const atlas = new SkinAtlas({ gl: ignoring(), state: ignoring(), maxTextureSize: 128 });
    const pictures = new Set();
    for (const [width, height] of sizes) if (!atlas.add(pictures.add(solid(width, height)))) atlas.refill(pictures);
    const tiles = [...pictures].map((picture) => atlas.tiles.get(picture));
    const overlap = (a, b) => ['left', 'top'].every((at) => a[at] < b[at] + b.side && b[at] < a[at] + a.side);
    for (const tile of tiles) {
      expect(tiles.filter((other) => overlap(tile, other))).toHaveLength(1);
      expect(Math.max(tile.left, tile.top) + tile.side).toBeLessThanOrEqual(atlas.texture.width);
    }
  };
  fc.assert(fc.property(fc.array(sides, { maxLength: 10 }), check), { seed: 1, numRuns: 25 });
});
