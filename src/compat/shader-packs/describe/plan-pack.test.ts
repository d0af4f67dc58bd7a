import { describe, expect, test } from 'vitest';
import { plainPng } from '../../../../test/support/packs';
import { planOf, shaderPack, shaderPackIn, STARTER_PACK } from '../../../../test/support/shader-packs';
import { Random } from '../../../core/random';
import { compileCustomUniforms } from './custom-uniforms';
import { matchingProfile } from './menu';
import { readMenu } from './read-menu';

/** A program that reads the samplers and writes so many outputs. */
function program(name, { head = '', reads = '', outputs = 1 } = {}) {
  const samplers = reads.match(/\w+/g) ?? [];
  const color = ['vec4(1.0)', ...samplers.map((sampler) => `texture2D(${sampler}, vec2(0.5))`)].join(' + ');
  const writes = Array.from({ length: outputs }, (_, at) => `gl_FragData[${at}] = ${color};`).join('');
  const uniforms = samplers.map((sampler) => `uniform sampler2D ${sampler};`).join('');
  return {
    [`${name}.vsh`]: '#version 120\nvoid main() { gl_Position = ftransform(); }',
    [`${name}.fsh`]: `#version 120\n${head}\n${uniforms}\nvoid main() { ${writes} }`,
  };
}
const plan = (files, request = {}) => planOf(shaderPack(Object.assign({}, ...files)), request);
const properties = (text) => ({ 'shaders.properties': text });
const sources = ({ samplers }) =>
  Object.fromEntries(samplers.map(({ name, source }) => [name, source.kind + (source.index ?? '')]));
const SWITCH = '#define FX\n#ifdef FX\n#endif';

describe('programs', () => {
  test('fall back along their chains to built-in ones, and share code', () => {
    const disabled = properties('program.gbuffers_water.enabled = !FX || false');
    const { geometry, final, errors } = plan([
      program('gbuffers_terrain'),
      program('gbuffers_water', { head: SWITCH }),
      disabled,
    ]);
    expect(errors).toEqual([]);
    expect([geometry.water.name, geometry.hand.name, final.name]).toEqual([
      'gbuffers_terrain',
      'built-in/lit',
      'built-in/final',
    ]);
    expect(geometry.terrainSolid.code).toBe(geometry.terrainCutout.code);
    expect([geometry.shadowSolid, geometry.farTerrain]).toEqual([null, null]);
  });

  test('those that draw nothing are planned only for a check', () => {
    const files = [program('gbuffers_beaconbeam'), program('gbuffers_block', { head: '#include "missing.glsl"' })];
    expect(plan(files)).toMatchObject({ idle: [], errors: [], programCount: 0 });
    expect(plan(files, { checksEveryProgram: true })).toMatchObject({
      idle: [{ name: 'gbuffers_beaconbeam' }],
      errors: [{ program: 'gbuffers_block', line: 2 }],
      programCount: 2,
    });
  });

  test('one with no vertex shader gets the fixed one', () => {
    const { final, errors } = plan([{ 'final.fsh': 'void main() { gl_FragColor = gl_TexCoord[0] * gl_Color; }' }]);
    expect([final.name, errors]).toEqual(['final', []]);
  });

  test("come from the dimension's folder", () => {
    const files = [program('final'), program('world-1/final'), program('hot/final')];
    const finals = (...more) =>
      ['overworld', 'nether', 'end'].map((dimension) => plan([...files, ...more], { dimension }).final.name);
    expect(finals()).toEqual(['final', 'world-1/final', 'final']);
    const listed = { 'dimension.properties': 'dimension.world-1 = *\ndimension.hot = minecraft:the_nether' };
    expect(finals(listed)).toEqual(['world-1/final', 'hot/final', 'world-1/final']);
  });

  test('hear of far terrain only if the pack can draw it', () => {
    const final = program('final', { head: '#ifdef DISTANT_HORIZONS\nconst float sunPathRotation = 5.0;\n#endif' });
    expect(plan([final], { hasFarTerrain: true }).constants.sunPathRotation).toBe(0);
    const far = plan([final, program('dh_terrain')], { hasFarTerrain: true });
    expect([far.constants.sunPathRotation, far.geometry.farWater.name]).toEqual([5, 'dh_terrain']);
  });

  test('take their state from shaders.properties', () => {
    const { geometry, phases, colorBuffers, warnings } = plan([
      program('gbuffers_water', { head: '/* DRAWBUFFERS:047 */', outputs: 2 }),
      program('composite2', {
        head: '#define SIZE 0.5 // [0.5 1.0]\n/* RENDERTARGETS: 1,12 */\nconst bool gaux1MipmapEnabled = true;',
        outputs: 2,
      }),
      properties(`alphaTest.gbuffers_water = GEQUAL 0.25
        blend.gbuffers_water = ONE ONE ZERO ONE
        blend.gbuffers_water.gaux1 = off
        scale.composite2 = 0.5 0.25 0
        flip.composite2.gdepth = false
        flip.composite2.colortex5 = true
        flip.composite_pre.colortex6 = true
        size.buffer.colortex12 = SIZE 64
        sun = maybe`),
    ]);
    expect(geometry.water).toMatchObject({
      drawBuffers: [0, 4],
      alphaTestRef: 0.25,
      bufferBlends: [['ONE', 'ONE', 'ZERO', 'ONE'], null],
    });
    expect(phases.composite).toMatchObject({
      flipsBefore: [6],
      passes: [{ flips: [5, 12], mipmaps: [4], viewport: { scale: 0.5, x: 0.25, y: 0 } }],
    });
    expect([...colorBuffers.keys()]).toEqual([0, 1, 4, 5, 6, 12]);
    expect(colorBuffers.get(12).size).toEqual([
      { value: 0.5, isRelative: true },
      { value: 64, isRelative: false },
    ]);
    expect(warnings).toEqual(['shaders.properties:9: sun is ignored: it should be true or false.']);
  });
});

test('options are written into the sources, and values that they do not list are ignored', () => {
  const head = `//#define TILT
    #define ANGLE 10.0 // [10.0 20.0]
    const int shadowMapResolution = 512; // [512 2048]
    #ifdef TILT
    const float sunPathRotation = ANGLE;
    #endif`;
  const outcome = (values) => {
    const { constants, shadow } = plan([program('final', { head })], { values });
    return [constants.sunPathRotation, shadow.resolution];
  };
  expect(outcome({})).toEqual([0, 512]);
  expect(outcome({ TILT: 'true', ANGLE: '20.0', shadowMapResolution: '2048' })).toEqual([20, 2048]);
  expect(outcome({ TILT: 'true', ANGLE: '30.0' })).toEqual([10, 512]);
});

test('old names and comments still work', () => {
  const head =
    '/* SHADOWRES:2048 */\n/* GAUX4FORMAT:RGB16 */\nconst int RGB32F = 1;\nconst int gnormalFormat = RGB32F;\nconst bool gcolorClear = false;';
  const { geometry, final, colorBuffers, shadow } = plan([
    program('gbuffers_terrain', { reads: 'tex gcolor gaux1 shadow' }),
    program('final', { head, reads: 'anything gdepth gnormal gaux4 shadow watershadow' }),
  ]);
  expect(sources(geometry.terrainSolid)).toEqual({
    tex: 'atlas',
    gcolor: 'atlas',
    gaux1: 'colortex4',
    shadow: 'shadowtex0',
  });
  expect(sources(final)).toMatchObject({
    anything: 'colortex0',
    gaux4: 'colortex7',
    shadow: 'shadowtex1',
    watershadow: 'shadowtex0',
  });
  expect([1, 2, 7].map((index) => colorBuffers.get(index).format)).toEqual(['RGBA32F', 'RGB32F', 'RGB16']);
  expect(colorBuffers.get(0)).toMatchObject({ isCleared: false, clearColor: null });
  expect([shadow.isEnabled, shadow.resolution, geometry.shadowSolid.name]).toEqual([true, 2048, 'built-in/unlit']);
});

test('a custom texture stands in for a buffer until its phase writes that buffer', () => {
  const { phases, final, textures } = plan([
    program('composite', { head: '/* DRAWBUFFERS:4 */', reads: 'colortex4 noisetex ramp blocks' }),
    program('final', { reads: 'gaux1' }),
    {
      'tex/a.png': plainPng([1, 2, 3], 1),
      'tex/a.png.mcmeta': '{"texture": {"blur": true,}}',
      'ramp.dat': new Uint8Array(16),
    },
    properties(`texture.composite.gaux1 = /tex/a.png
      texture.noise = /tex/a.png
      customTexture.ramp = ramp.dat TEXTURE_1D RG16F 4 RG HALF_FLOAT
      customTexture.blocks = minecraft:textures/atlas/blocks.png
      customTexture.unread = missing.png`),
  ]);
  expect(sources(phases.composite.passes[0])).toEqual({
    colortex4: 'custom0',
    noisetex: 'custom0',
    ramp: 'custom1',
    blocks: 'atlas',
  });
  expect(sources(final)).toEqual({ gaux1: 'colortex4' });
  expect(textures).toMatchObject([
    { bytes: Uint8Array.of(1, 2, 3, 255), isBlurred: true, isClamped: false },
    { shape: '1D', size: [4, 1, 1], format: 'RG16F', isBlurred: true, isClamped: true },
  ]);
});

describe('errors', () => {
  const WORK = '#version 430\nvoid main() { int i = 0; }';
  const withSwitch = program('final', { head: SWITCH });
  const gated = `${SWITCH}\n#ifdef FX\n#define INNER\n#endif\n#if defined INNER\n`;

  test.each([
    ['compute shaders', [withSwitch, { 'composite_a.csh': WORK }, properties('program.composite.enabled = FX')]],
    ['compute shaders', [withSwitch, { 'final_b.csh': WORK }, properties('program.final_b.enabled = FX')]],
    [
      'geometry shaders',
      [
        program('composite'),
        { 'composite.gsh': WORK },
        withSwitch,
        properties('#ifndef FX\nprogram.composite.enabled = false\n#endif'),
      ],
    ],
    ['storage buffers', [withSwitch, properties('#ifdef FX\niris.features.required = SSBO\n#endif')]],
    [
      'images',
      [
        {
          'final.fsh': `#version 430\n${gated}#include "a"\n#else\nvoid main() {}\n#endif`,
          a: 'uniform image2D it;\nvoid main() { imageStore(it, ivec2(0), vec4(0)); }',
        },
      ],
    ],
    [
      'more draw buffers',
      [program('composite', { head: `/* DRAWBUFFERS:0 */\n${gated}/* DRAWBUFFERS:01234 */\n#endif`, outputs: 5 })],
    ],
    [
      'more samplers',
      [
        program('final', {
          head: `${SWITCH}\n#ifndef FX\n#define colortex2 gcolor\n#endif`,
          reads: 'colortex0 colortex1 colortex2',
        }),
        program('gbuffers_textured'),
      ],
    ],
  ])('turn off what needs %s, and name it if it was turned on by hand', (needs, files) => {
    const limits = { drawBuffers: 4, samplers: 2, textureSize: 4096 };
    const { errors, adjustments } = plan(files, { limits, values: { FX: 'true' } });
    expect(adjustments).toEqual([]);
    expect(errors).toMatchObject([{ needs, remedy: { option: 'FX', value: 'false' } }]);
    expect(errors[0].message).toContain('Set FX to Off');
    expect(plan(files, { limits, values: { FX: 'false' } })).toMatchObject({ errors: [], adjustments: [] });
    const message = `test would need ${needs}, so Sunhewn set FX to Off.`;
    expect(plan(files, { limits })).toMatchObject({ errors: [], adjustments: [{ message }] });
  });

  test('give up small effects that each take a sampler, rather than the whole one that they belong to', () => {
    const aliases = { SHADOWS: [1, 2, 3], SOFT: [2], TINTED: [3], HIDDEN: [4] };
    const head = Object.entries(aliases).map(
      ([name, buffers]) =>
        `#define ${name}\n#ifndef ${name}\n${buffers.map((at) => `#define colortex${at} gcolor\n`).join('')}#endif`,
    );
    const files = [
      program('final', { head: head.join('\n'), reads: 'colortex0 colortex1 colortex2 colortex3 colortex4' }),
      properties('screen = SHADOWS SOFT TINTED'),
    ];
    const turnedOff = (values) =>
      plan(files, { limits: { drawBuffers: 4, samplers: 3, textureSize: 4096 }, values }).adjustments.flatMap(
        ({ remedies }) => remedies.map(({ option }) => option),
      );
    expect(turnedOff({}).sort()).toEqual(['SOFT', 'TINTED']);
    expect(turnedOff({ SOFT: 'true' })).toEqual(['SHADOWS']);
    files.push(program('composite', { head: '#define TINTED\n#ifndef TINTED\n#error\n#endif' }));
    expect(turnedOff({})).toEqual(['SHADOWS']);
  });

  test('give up far terrain, and say so, if only that lets a program have its samplers', () => {
    const head = '#ifndef DISTANT_HORIZONS\n#define colortex1 gcolor\n#endif';
    const files = [program('final', { head, reads: 'colortex0 colortex1' }), program('dh_terrain')];
    const limits = { drawBuffers: 4, samplers: 1, textureSize: 4096 };
    expect(plan([...files, program('gbuffers_textured')], { limits, hasFarTerrain: true })).toMatchObject({
      errors: [],
      geometry: { farTerrain: null },
      adjustments: [{ message: 'test would need more samplers for far terrain, so that is not drawn.' }],
    });
  });

  test('an optional feature is granted or withheld, and is a fault only if a setting asks for it', () => {
    const head = `//#define GLOW\n#ifdef GLOW\n#endif
      #if defined IRIS_FEATURE_CUSTOM_IMAGES || !defined IRIS_FEATURE_HIGHER_SHADOWCOLOR\n#error\n#endif`;
    const text =
      'iris.features.optional = CUSTOM_IMAGES HIGHER_SHADOWCOLOR\nimage.a = a\n#ifdef GLOW\nimage.b = b\n#endif';
    const files = [program('final', { head }), properties(text)];
    expect(plan(files).errors).toEqual([]);
    expect(plan(files, { values: { GLOW: 'true' } }).errors).toMatchObject([
      { needs: 'images', line: 4, remedy: { option: 'GLOW' } },
    ]);
  });

  test.each([
    [
      [program('final', { head: '#include "lib/a"' }), { 'lib/a': '\n#include "../../b"' }],
      'lib/a',
      2,
      /leaves the pack/,
    ],
    [[program('final'), properties('\n#ifdef X')], 'shaders.properties', 2, /no #endif/],
    [[program('final'), properties(Uint8Array.of(255, 254, 97, 0))], 'shaders.properties', 0, /UTF-16/],
    [
      [program('final', { reads: 'noisetex' }), properties('texture.noise = n.png')],
      'shaders.properties',
      1,
      /n.png is not in/,
    ],
    [[program('final', { head: 'const int shadowMapResolution = 8192;' })], 'final.fsh', 2, /8192.*4096/],
  ])('give their place (%#)', (files, file, line, message) => {
    expect(plan(files).errors).toMatchObject([{ file, line, message: expect.stringMatching(message) }]);
  });
});

describe('the starter pack', () => {
  const starter = shaderPackIn(STARTER_PACK);

  test('plans cleanly with each switch either way, and has every label', () => {
    const menu = readMenu(starter);
    const switches = [...menu.options.values()].filter(
      ({ name, control }) => control === 'switch' && /^[A-Z]/.test(name),
    );
    const flipped = Object.fromEntries(switches.map(({ name, defaultValue }) => [name, `${defaultValue === 'false'}`]));
    const [usual, other] = [{}, flipped].map((values) => planOf(starter, { values }));
    expect([usual.errors, usual.warnings, other.errors, other.warnings].flat()).toEqual([]);
    expect([usual.shadow.isEnabled, other.shadow.isEnabled]).toEqual([true, false]);
    expect(matchingProfile(menu, {})?.label).toBe('Fancy');
    const items = [menu.main, ...menu.screens.values()].flatMap((screen) => screen.items);
    expect(items.filter(({ kind, name }) => kind === 'option' && menu.options.get(name).label === name)).toEqual([]);
  });

  test('with its settings mangled, it gives a plan or errors, and never throws', () => {
    const random = new Random(7);
    const kept = /^(final|lib\/(common|settings)|program\/plain|lang|\w+\.properties)/;
    const small = [...starter.files].filter(([path]) => kept.test(path));
    const targets = small.filter(([path]) => /properties|settings|lang/.test(path));
    const scraps = [
      '\\\n',
      '\n#if ',
      '\n#endif\n',
      '(',
      '=',
      '[',
      '.',
      '\n',
      '__proto__',
      'constructor',
      '%',
      ':',
      'ÿ',
      '1e999',
      '//',
    ];
    let faulty = 0;
    for (let round = 0; round < 60; round++) {
      const [path, bytes] = targets[round % targets.length];
      let text = Buffer.from(bytes).toString('latin1');
      for (let edit = 0; edit < 6; edit++) {
        const at = random.integer(0, text.length);
        text = text.slice(0, at) + scraps[random.integer(0, scraps.length - 1)] + text.slice(at + random.integer(0, 8));
      }
      const pack = { name: 'mangled', files: new Map([...small, [path, Buffer.from(text, 'latin1')]]) };
      const { errors, final, customUniforms } = planOf(pack, {
        values: Object.fromEntries(readMenu(pack).profiles[0]?.values ?? []),
      });
      compileCustomUniforms(customUniforms, () => 1).update(1);
      expect(final !== null || errors.length > 0).toBe(true);
      for (const { file } of errors) expect(pack.files.has(file), file).toBe(true);
      if (errors.length > 0) faulty++;
    }
    expect(faulty).toBeGreaterThan(5);
    expect(faulty).toBeLessThan(55);
  });
});
