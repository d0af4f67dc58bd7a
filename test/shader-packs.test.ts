import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROBE_SIDE, usePackStills } from './support/pack-stills';
import { plainPng, png } from './support/packs';
import { drive, eventually, QUICK_WORLD } from './support/pages';
import { brightness, mean, Picture, spread } from './support/picture';
import { shaderPack, shaderPackIn, STARTER_PACK } from './support/shader-packs';
import { GROUND } from './support/stills';

const { visit, offer, draw, expectValues } = usePackStills();

/** From six blocks above the middle of the block at 0, 0. The sea, at 139, is at 63 to a pack. */
const DOWNWARD = { pos: `0.5,${GROUND + 6},0.5`, yaw: 180, pitch: 90 };
const PACK_GROUND = GROUND - 139 + 63;
const block = (name, height = 0) => [name, [0, GROUND + height, 0]];

const samplers = (...numbers) => `uniform sampler2D ${numbers.map((number) => `colortex${number}`).join(', ')};`;
const formats = (byNumber) =>
  `/*\n${Object.entries(byNumber)
    .map(([number, format]) => `const int colortex${number}Format = ${format};`)
    .join('\n')}\n*/`;
/** A fragment shader that writes an expression to each of the buffers. */
const writing = (byNumber, head = '') => `#version 330 compatibility
  ${head}
  /* RENDERTARGETS: ${Object.keys(byNumber)} */
  void main() { ${Object.values(byNumber)
    .map((value, at) => `gl_FragData[${at}] = vec4(${value});`)
    .join('')} }`;

test('in a storm a pack has the uniforms for it, and gbuffers_weather draws, but not under a roof', async () => {
  const head = 'uniform float rainStrength, wetness, thunderStrength; uniform sampler2D colortex2;';
  const files = {
    'gbuffers_weather.fsh': writing({ 2: '1.0' }),
    'shaders.properties': 'blend.gbuffers_weather = off',
  };
  const scene = { head, files, weather: 'storm', pos: `0.5,${GROUND + 1},0.5`, yaw: 0, pitch: 0 };
  const isDrawn = 'at(colortex2).r';
  await expectValues({ ...scene, wanted: { 'vec3(rainStrength, wetness, thunderStrength)': [1, 1, 1], [isDrawn]: 1 } });
  const roof = ['glass', [-2, GROUND + 3, 0], [2, GROUND + 3, 11]];
  await expectValues({ ...scene, boxes: [roof], wanted: { [isDrawn]: 0 } });
});

describe('attributes', () => {
  const FLOATS = formats({ 1: 'RGBA32F', 2: 'RGBA32F', 3: 'RGBA32F', 4: 'RGBA32F' });
  const passing = (head, position, values) => ({
    'gbuffers_terrain.vsh': `${head}\nout vec4 v[4]; void main() { gl_Position = ${position}; v = vec4[](${values.map((value) => `vec4(${value})`)}); }`,
    'gbuffers_terrain.fsh': writing({ 1: 'v[0]', 2: 'v[1]', 3: 'v[2]', 4: 'v[3]' }, 'in vec4 v[4];'),
    'shaders.properties': 'alphaTest.gbuffers_terrain = off\nblend.gbuffers_terrain = off',
  });
  const scene = { ...DOWNWARD, head: `${FLOATS}\n${samplers(1, 2, 3, 4)}` };

  test("a glowing block has Minecraft's, at Minecraft's height", () =>
    expectValues({
      ...scene,
      boxes: [block('glowstone')],
      files: {
        ...passing(
          `#version 330 compatibility
          in vec4 mc_Entity, at_tangent, at_midBlock; in vec2 mc_midTexCoord;
          uniform vec3 cameraPosition; uniform ivec2 atlasSize;`,
          'ftransform()',
          [
            'gl_Vertex.xyz + cameraPosition, mc_Entity.x',
            'gl_MultiTexCoord1.xy, round(abs(gl_MultiTexCoord0.xy - mc_midTexCoord) * atlasSize)',
            'at_tangent.xyz, cross(at_tangent.xyz, gl_Normal).z * at_tangent.w',
            'at_midBlock.yw, gl_Normal.y, gl_Color.g',
          ],
        ),
        'block.properties': 'block.1234 = minecraft:glowstone',
      },
      wanted: {
        'at(colortex1)': [0.5, PACK_GROUND + 1, 0.5, 1234],
        'at(colortex2)': [240, 240, 8, 8],
        // On a top face, u runs east and v south.
        'at(colortex3)': [1, 0, 0, 1],
        'at(colortex4)': [-32, 15, 1, 1],
      },
    }));

  test('far terrain has its light from 0 to 1, and texture matrices that leave it so', () =>
    expectValues({
      pos: `0.5,${GROUND + 40},0.5`,
      pitch: 25,
      farDistance: 256,
      head: scene.head,
      files: {
        'dh_terrain.vsh': `#version 330 compatibility
          out vec4 v;
          void main() { gl_Position = ftransform(); v = vec4(gl_MultiTexCoord2.xy, (gl_TextureMatrix[1] * gl_MultiTexCoord1).xy); }`,
        'dh_terrain.fsh': writing({ 1: 'v' }, 'in vec4 v;'),
        'shaders.properties': 'blend.dh_terrain = off',
      },
      wanted: { 'at(colortex1)': [1 / 32, 31 / 32, 1 / 32, 31 / 32] },
    }));

  test("water has the core profile's, with Minecraft's blue", () =>
    expectValues({
      ...scene,
      boxes: [['water', [-1, GROUND - 1, -1], [1, GROUND - 1, 1]]],
      files: passing(
        `#version 330 core
        in vec3 vaPosition, vaNormal; in vec4 vaColor; in vec2 vaUV0, mc_Entity; in ivec2 vaUV2;
        uniform mat4 modelViewMatrix, projectionMatrix; uniform mat3 normalMatrix; uniform vec3 chunkOffset;
        uniform sampler2D gtexture; in vec2 mc_midTexCoord;`,
        'projectionMatrix * modelViewMatrix * vec4(vaPosition + chunkOffset, 1.0)',
        ['normalMatrix * vaNormal, vaPosition.y', 'vaUV2, mc_Entity', 'vaColor', 'texture(gtexture, mc_midTexCoord)'],
      ),
      wanted: {
        'at(colortex1)': [0, 0, 1, -6 - 1 / 9],
        // With no block.properties, blocks have their old numbers.
        'at(colortex2)': [0, 240, 9, 1],
        'at(colortex3).rga': [0x3f / 255, 0x76 / 255, 1],
        'float(at(colortex3).b > 0.8)': 1,
        'at(colortex4).a': 180 / 255,
      },
    }));
});

test('uniforms and textures, built in and custom, reach a program', () =>
  expectValues({
    pos: `8.25,${GROUND + 2},3`,
    yaw: 180,
    pitch: 0,
    time: '08:00',
    seconds: 7,
    files: {
      'shaders.properties': `variable.float.twice = eyeAltitude * 2
        uniform.vec2.own = vec2(twice, if(isEyeInWater == 0, 3, 4))
        customTexture.picture = two.png
        texture.noise = noise.png
        texture.composite.colortex6 = volume.dat TEXTURE_3D R32F 1 1 2 RED FLOAT`,
      'two.png': png(1, 2, (_, y) => (y === 0 ? [255, 0, 0, 255] : [0, 0, 255, 51])),
      'noise.png': plainPng([0, 102, 0, 255]),
      'volume.dat': new Uint8Array(Float32Array.of(5, -7.5).buffer),
    },
    head: `uniform vec3 cameraPosition, sunPosition; uniform ivec2 eyeBrightness; uniform vec2 own;
      uniform float viewWidth, near, frameTimeCounter, sunAngle, unheardOf;
      uniform sampler2D picture, noisetex; uniform sampler3D colortex6;`,
    wanted: {
      cameraPosition: [8.25, PACK_GROUND + 2, 3],
      sunPosition: [86.603, 50, 0],
      'vec4(viewWidth, near, frameTimeCounter, sunAngle)': [PROBE_SIDE, 0.05, 7, 1 / 12],
      'vec3(eyeBrightness, unheardOf)': [0, 240, 0],
      own: [(PACK_GROUND + 2) * 2, 3],
      'texelFetch(picture, ivec2(0, 1), 0)': [0, 0, 1, 0.2],
      'at(noisetex).g': 0.4,
      'texelFetch(colortex6, ivec3(0, 0, 1), 0).r': -7.5,
    },
  }));

test('buffers are cleared, kept, flipped, sized and given mipmaps as the pack says', () => {
  const own = (number) => `texture(colortex${number}, vec2(0.5))`;
  return expectValues({
    files: {
      'shaders.properties': 'flip.composite1.colortex5 = false\nsize.buffer.colortex7 = 8 0.5\nscale.composite4 = 0.5',
      'prepare.fsh': writing({ 4: 0.2, 5: 0.2 }),
      'deferred.fsh': writing({ 4: `${own(4)} * 3.0` }, samplers(4)),
      'composite.fsh': writing({ 4: `${own(4)} + 0.2`, 6: `${own(6)} + 1.0` }, samplers(4, 6)),
      'composite1.fsh': writing({ 5: 1 }),
      'composite2.fsh': writing({ 7: 'gl_FragCoord.x < 2.0' }),
      'composite3.fsh': writing(
        { 8: 'textureLod(colortex7, vec2(0.5), 9.0)' },
        `${samplers(7)}\nconst bool colortex7MipmapEnabled = true;`,
      ),
      'composite4.fsh': writing({ 15: 1 }),
    },
    head: `${samplers(1, 2, 3, 4, 5, 6, 7, 8, 15)} uniform int frameCounter;
      ${formats({ 6: 'R16F' })}
      const bool colortex6Clear = false;
      const vec4 colortex3ClearColor = vec4(0.2, 0.4, 0.6, 0.8);`,
    wanted: {
      'vec2(at(colortex1).r, at(colortex2).r)': [1, 0],
      'at(colortex3)': [0.2, 0.4, 0.6, 0.8],
      'vec2(at(colortex4).r, at(colortex5).r)': [0.8, 0.2],
      'vec2(at(colortex6).r, frameCounter)': [8, 7],
      'vec3(textureSize(colortex7, 0), at(colortex8).r)': [8, 32, 0.25],
      'vec2(texture(colortex15, vec2(0.25)).r, texture(colortex15, vec2(0.75)).r)': [1, 0],
    },
  });
});

test.each([
  ['every extension', [], 1],
  ['no 16-bit integers', ['EXT_texture_norm16'], 1],
  ['none', ['EXT_texture_norm16', 'OES_texture_float_linear', 'EXT_float_blend', 'OES_draw_buffers_indexed'], 0],
])('formats that WebGL2 cannot draw to keep their range, with %s', (_, withheld, keepsSixteenBits) =>
  expectValues({
    withheld,
    files: {
      'composite.fsh': writing({ 1: '2, -3, 0.5, 0', 2: '2, -3, 0.5, 0', 3: '2, -3, -0.5, 0', 4: '50001.0 / 65535.0' }),
      'composite1.fsh': `#version 330
        /* RENDERTARGETS: 5,6,7 */
        layout(location = 0) out uvec3 whole; layout(location = 2) out float fine;
        void main() { whole = uvec3(1000, 2, 3); fine = 1024.25; }`,
    },
    head: `${samplers(1, 2, 3, 4, 6, 7)} uniform usampler2D colortex5;
      ${formats({ 1: 'RGB16F', 2: 'RGB16', 3: 'RGB8_SNORM', 4: 'RGBA16', 5: 'RGB16UI', 7: 'R32F' })}`,
    wanted: {
      'at(colortex1)': [2, -3, 0.5, 1],
      'at(colortex2)': [1, 0, 0.5, 1],
      'at(colortex3)': [1, -1, -0.5, 1],
      'float(round(at(colortex4).r * 65535.0) == 50001.0)': keepsSixteenBits,
      'at(colortex5).rgb': [1000, 2, 3],
      'vec2(at(colortex6).r, at(colortex7).r)': [0, 1024.25],
    },
  }),
);

describe('depths', () => {
  const HEAD = `uniform sampler2D depthtex0, depthtex1, depthtex2, shadowtex0, shadowtex1, shadowcolor0;
    uniform sampler2DShadow shadowtex0HW, shadowtex1HW;
    uniform mat4 gbufferProjectionInverse, shadowModelView, shadowProjection; uniform float centerDepthSmooth;
    const int shadowMapResolution = 128;
    const float shadowDistance = 16.0;
    const bool shadowHardwareFiltering = true;
    float blocks(float depth) { vec4 view = gbufferProjectionInverse * vec4(0, 0, depth * 2.0 - 1.0, 1); return -view.z / view.w; }
    vec3 below(float drop) { return (shadowProjection * shadowModelView * vec4(0, -drop, 0, 1)).xyz * 0.5 + 0.5; }
    float dropTo(sampler2D map) { return (texture(map, below(0.0).xy).r - below(0.0).z) / (below(1.0).z - below(0.0).z); }`;

  test('are kept with and without what is translucent, for the camera and for the sun', () =>
    expectValues({
      ...DOWNWARD,
      boxes: [block('stone'), block('red_stained_glass', 3)],
      head: HEAD,
      files: {
        'shadow.fsh': writing({ 0: 0.8 }),
        'shadowcomp.fsh': writing({ 0: 'texture(shadowcolor0, vec2(0.5)) * 0.5' }, 'uniform sampler2D shadowcolor0;'),
        // A kept buffer makes a still take several frames, over which the shadow map is drawn only once.
        'composite.fsh': writing({ 1: 0 }, 'const bool colortex1Clear = false;'),
      },
      wanted: {
        'vec3(blocks(at(depthtex0).r), blocks(at(depthtex1).r), blocks(at(depthtex2).r))': [2, 5, 5],
        'blocks(centerDepthSmooth)': 5,
        'vec2(dropTo(shadowtex0), dropTo(shadowtex1))': [2, 5],
        'vec3(texture(shadowtex0HW, below(1.0)), texture(shadowtex0HW, below(4.5)), texture(shadowtex1HW, below(4.5)))':
          [1, 0, 1],
        'at(shadowcolor0).r': 0.4,
      },
    }));

  test("a cave's roof keeps the sun out, though the ground above is not in the map", () =>
    expectValues({
      ...DOWNWARD,
      pos: '0.5,20,0.5',
      boxes: [['air', [-1, 18, -1], [1, 22, 1]]],
      head: HEAD,
      wanted: { 'dropTo(shadowtex0)': -3 },
    }));

  test('in play, the hand is left out of depthtex2, and the player casts a shadow', async () => {
    const final = `#version 330 compatibility
      ${HEAD}
      void main() {
        ivec2 pixel = ivec2(gl_FragCoord.xy);
        vec2 depths = vec2(texelFetch(depthtex1, pixel, 0).r, texelFetch(depthtex2, pixel, 0).r);
        gl_FragColor = vec4(depths.x < 0.5 + MC_HAND_DEPTH / 2.0, depths.y < 0.9, dropTo(shadowtex0) < 0.5, 1);
      }`;
    const link = { ...QUICK_WORLD, time: '12:00', shaderPack: offer(shaderPack({ 'final.fsh': final })) };
    const driver = drive(await visit(`?${new URLSearchParams(link)}`, [], { viewport: { width: 320, height: 200 } }));
    await driver.settle();
    await driver.play();
    await eventually(async () => {
      // The game's own pictures never have the hand.
      const url = await driver.page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => done(document.querySelector('canvas').toDataURL()))),
      );
      const picture = new Picture(Buffer.from(url.split(',')[1], 'base64'));
      return [picture.pixel(250, 165), picture.pixel(60, 165)];
    }).toEqual([
      [255, 0, 255],
      [0, 0, 255],
    ]);
    await driver.page.close();
  });
});

test('blending and alpha tests can be overridden, and a program can read what it draws on', () =>
  expectValues({
    ...DOWNWARD,
    boxes: [block('stone'), block('oak_leaves', 1), block('red_stained_glass', 3)],
    files: {
      'shaders.properties': `alphaTest.gbuffers_terrain_cutout = LESS 0.5
        blend.gbuffers_water.colortex2 = ONE ONE ONE ONE
        blend.gbuffers_water.colortex4 = off`,
      'gbuffers_terrain_solid.fsh': writing({ 1: 0.2, 2: 0.2, 4: 0.2 }),
      'gbuffers_terrain_cutout.fsh': writing({ 1: 0.6, 2: 0.6, 4: 0.6 }),
      'gbuffers_water.fsh': writing(
        { 1: '1, 1, 1, 0.5', 2: 0.4, 4: 'texture(colortex4, vec2(0.5)) * 4.0' },
        samplers(4),
      ),
    },
    head: samplers(1, 2, 4),
    wanted: { 'vec3(at(colortex1).r, at(colortex2).r, at(colortex4).r)': [0.6, 0.6, 0.8] },
  }));

describe('the starter pack', () => {
  const starter = shaderPackIn(STARTER_PACK);
  const options = { shadowMapResolution: '512', shadowDistance: '48.0', sunPathRotation: '0.0' };
  const scene = {
    options,
    time: '09:00',
    viewDistance: 3,
    eye: [0.5, GROUND + 5, 11],
    target: [0.5, GROUND + 1, 0],
    boxes: [
      ['stone', [0, GROUND, -3], [0, GROUND + 3, 0]],
      ['oak_leaves', [3, GROUND + 2, 0], [5, GROUND + 4, 0]],
      ['sand', [-5, GROUND - 9, 2], [5, GROUND - 2, 6]],
      ['water', [-4, GROUND - 1, 2], [4, GROUND - 1, 5]],
      ['water', [1, GROUND - 8, 2], [4, GROUND - 2, 5]],
    ],
  };
  let first;
  const usual = () => (first ??= draw(starter, scene));

  test('casts shadows away from the sun, and its water darkens with depth', async () => {
    const picture = await usual();
    const [west, further] = [-1.5, -7].map((x) => picture.brightnessAt([x, GROUND, -1]));
    expect(west).toBeLessThan(further * 0.7);
    const [shallow, deep] = [-2.5, 2.5].map((x) => picture.colorAt([x, GROUND, 4.5]));
    expect(deep[0]).toBeLessThan(shallow[0] * 0.8);
    expect(deep[2]).toBeGreaterThan(deep[0]);
  });

  test('moves leaves and water, and nothing else', async () => {
    const [before, after] = [await usual(), await draw(starter, { ...scene, seconds: 1.3 })];
    const differences = before.differences(after);
    const changeAt = (point) => {
      const [x, y] = before.project(point).map(Math.floor);
      return mean(
        Array.from(
          { length: 25 },
          (_, at) => differences[(y - 2 + Math.floor(at / 5)) * before.width + x - 2 + (at % 5)],
        ),
      );
    };
    expect(changeAt([4.5, GROUND + 3.5, 1])).toBeGreaterThan(3);
    expect(changeAt([-2.5, GROUND, 4.5])).toBeGreaterThan(1);
    expect(changeAt([0.5, GROUND + 2, 1])).toBeLessThan(1);
  });

  test('changes the land and not the sky for cel shading', async () => {
    const [plain, cel] = [
      await usual(),
      await draw(starter, { ...scene, options: { ...options, CEL_SHADING: 'true' } }),
    ];
    expect(cel.shareChanged(plain)).toBeGreaterThan(0.2);
    expect(Math.max(...cel.differences(plain).slice(0, plain.width))).toBeLessThan(6);
  });
});

const folder = process.env.SHADER_PACKS;
describe.skipIf(!folder)('the packs in the folder that SHADER_PACKS names', () => {
  const SCENES = {
    day: { view: 'forest', time: '10:00' },
    dusk: { view: 'spawn', time: '17:45' },
    night: { view: 'forest', time: '23:00' },
    lake: { view: 'lake', time: '14:00' },
    underwater: { view: 'underwater' },
    cave: { view: 'cave' },
  };
  const paths = folder && existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  const names = paths.filter((path) => /(^|[\\/])shaders$/.test(path)).map(dirname);

  test('are there', () => expect(names).not.toEqual([]));

  test.each(names)('%s draws every scene', { timeout: 900_000 }, async (name) => {
    const pack = shaderPackIn(join(folder, name));
    const levels = {};
    for (const [scene, link] of Object.entries(SCENES)) {
      const { pixels } = await draw(pack, {
        ...link,
        terrain: 'natural',
        generator: 1,
        creatures: false,
        seed: 'sunhewn',
        viewDistance: 4,
        clouds: true,
      });
      levels[scene] = mean(pixels.map(brightness));
      expect(spread(pixels.map(brightness)), scene).toBeGreaterThan(12);
      expect(levels[scene], scene).toBeLessThan(235);
    }
    expect(levels.night).toBeLessThan(levels.day);
  });
});
