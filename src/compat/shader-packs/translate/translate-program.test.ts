import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultOf, PLAIN_VERTEX, PROGRAMS, translate } from '../../../../test/support/glsl';
import { explainLog } from './explain-log';
import { tokenize } from './lexer';

// What translated programs compute is checked on a driver, in test/translation.test.ts.

test('only live uniforms are reported, with fixed-function state merged in', () => {
  const { uniforms, fragment } = translate(
    `uniform sampler2D unused; uniform sampler1D ramp; uniform vec2 scale[2] = vec2[](vec2(1), vec2(2, 3));
     vec4 dead() { return texture2D(unused, vec2(0)); }
     void main() { gl_FragColor = texture1D(ramp, scale[1].x); }`,
    'uniform mat4 modelViewMatrix; void main() { gl_Position = modelViewMatrix * ftransform(); }',
    { alphaTest: 'GREATER' },
  );
  expect(uniforms).toEqual([
    { name: 'modelViewMatrix', type: 'mat4' },
    { name: 'projectionMatrix', type: 'mat4' },
    { name: 'ramp', type: 'sampler2D' },
    { name: 'scale', type: 'vec2[2]', initial: [1, 1, 2, 3] },
    { name: 'alphaTestRef', type: 'float' },
  ]);
  expect(fragment).not.toMatch(/unused|dead/);
});

test.each([
  ['void main() { gl_FragData[0] = gl_FragData[1 + 1] = vec4(1); }', '0 float, 2 float'],
  ['/* DRAWBUFFERS:34 */ void main() { for (int i = 0; i < 2; i++) gl_FragData[i] = vec4(1); }', '0 float, 1 float'],
  ['out vec3 a; layout(location = 0) out uvec2 b; out float idle; void main() { a.x = b.x = 1; }', '0 uint, 1 float'],
  ['out ivec4 outColor3; void main() { outColor3.x = 1; }', '3 int'],
  ['void main() {}', ''],
])('the outputs of %s', (fragment, expected) => {
  expect(
    translate(fragment)
      .outputs.map(({ location, type }) => `${location} ${type}`)
      .join(', '),
  ).toBe(expected);
});

test('the last live comment names the buffers', () => {
  const buffers = (text) => translate(`${text}\nvoid main() {}`).drawBuffers;
  expect(buffers('/* DRAWBUFFERS:0 */\n/*DRAWBUFFERS:0N7*/\n#if 0\n/* DRAWBUFFERS:1 */\n#endif')).toEqual([0, -1, 7]);
  expect(buffers('/* RENDERTARGETS: 3, 12 */')).toEqual([3, 12]);
  expect(buffers('// DRAWBUFFERS:0')).toBeNull();
});

test('constants are worked out, used or not, and read from block comments', () => {
  const { constants, fragment } = translate(`
    const int RGBA16F = 0, colortex0Format = RGBA16F, shadowMapResolution = 1024 * 3 / 2 + 7 / 2;
    const float sunPathRotation = -degrees(atan(1.0)), broken = nothing;
    const vec3 tint = vec4(1, 2, 3, 4).wzy * 0.5;
    /*
    const int colortex1Format = R11F_G11F_B10F; // sky
    const vec4 colortex1ClearColor = vec4(1.0f, -0.5, 0, 1);
    const bool colortex1Clear = false;
    */
    // const bool colortex2Clear = false;
    void main() { const bool colortex3MipmapEnabled = true; }`);
  expect(Object.fromEntries(constants)).toEqual({
    RGBA16F: 0,
    colortex0Format: 'RGBA16F',
    shadowMapResolution: 1539,
    sunPathRotation: -45,
    tint: [2, 1.5, 1],
    colortex1Format: 'R11F_G11F_B10F',
    colortex1ClearColor: [1, -0.5, 0, 1],
    colortex1Clear: false,
    colortex3MipmapEnabled: true,
  });
  expect(fragment).not.toContain('tint');
});

test('varyings are packed four to a vector, up to the limit of the device', () => {
  const link = (count) => {
    const declaration = `varying float v[${count}], spare[100];`;
    const fragment = `${declaration}\nvoid main() { int i; gl_FragColor.x = v[i]; }`;
    return faultOf(() =>
      translate(fragment, `${declaration} void main() { v[0] = spare[0]; }`, { maxVaryingVectors: 15 }),
    );
  };
  expect(link(60)).toBe('no fault');
  expect(link(61)).toMatch(/^a.fsh:1 with v, .*\[over 15 varying vectors]$/);
});

test.each([
  ['layout(rgba8) uniform writeonly image3D voxels;', 'imageStore(voxels, ivec3(0), vec4(1));', 'images'],
  ['layout(std430, binding = 0) buffer Data { float list[]; };', 'list[0] = 1;', 'storage buffers'],
  ['layout(std430) buffer Data { int total; } data;', 'data.total++;', 'storage buffers'],
  ['uniform atomic_uint count;', 'atomicCounterIncrement(count);', 'atomics'],
])('%s matters only to live code', (declaration, use, needs) => {
  const source = (main) => `${declaration}\nvoid use() { ${use} }\nvoid main() { ${main} }`;
  expect(faultOf(() => translate(source('')))).toBe('no fault');
  expect(faultOf(() => translate(source('use();')))).toMatch(new RegExp(`^a.fsh:2 .*\\[${needs}]$`));
});

test.each([
  ['void main() {\nfloat a = b; }', '2 b is not declared'],
  ['void main() {\nint a = 1.0; }', '2 cannot convert float to int'],
  ['void main() {\nvec3 a = vec3(1) + vec2(1); }', '2 + cannot take vec3 and vec2'],
  ['void main() {\nvec2(1).z; }', '2 vec2 has no member z'],
  ['void main() {\nmix(1, 2); }', '2 no form of mix takes (int, int)'],
  ['void main() {\nfloat a = 1\nfloat b; }', '2 expected ; before float'],
  ['const float a = 1\nconst float b = 2;', '1 expected ; before const'],
  ['void main() {\nvec5 a; }', '2 vec5 is not a type'],
  ['\nvoid main() { {\n}', '2 this { has no }'],
  ['void f() {\nf(); } void main() { f(); }', '2 f calls itself, which GLSL does not allow'],
  ['uniform int n; void main() {\nfloat a[n]; }', '2 the size of an array must be a constant integer'],
  ['void main() { float a[60000][60000]; }', '1 float[60000][60000] holds over 65536 numbers'],
  ['', '1 there is no main function'],
])('%j is refused', (fragment, fault) => expect(faultOf(() => translate(fragment))).toBe(`a.fsh:${fault}`));

test('depth is limited, and length is not', () => {
  const calls = Array.from({ length: 2000 }, (_, at) => `int f${at + 1}() { return 1 + f${at}(); }`).join('\n');
  const main = (code) => () => translate(`int f0() { return 0; } ${calls} void main() { int a; ${code}; }`);
  for (const code of [
    '('.repeat(9000) + ')'.repeat(9000),
    '{'.repeat(9000) + '}'.repeat(9000),
    `${'!'.repeat(9000)}a`,
    'f2000()',
  ])
    expect(faultOf(main(code))).toContain('nested over 400 deep');
  for (const code of [`a = 1${' + a'.repeat(9000)}`, `${'if (a > 0) a++; else '.repeat(9000)}a--`])
    expect(faultOf(main(code))).toBe('no fault');
});

test('a log loses its warnings and prefixes, and gains places', () => {
  const code = translate('\n\nvoid main() { discard; }');
  const line = code.fragment.split('\n').indexOf('  discard;') + 1;
  expect(explainLog(code, 'fragment', `WARNING: 0:1: x\nERROR: 0:${line}: 'f2_glow' : p_a\nERROR: 0:1: b\n\0`)).toEqual(
    [
      { place: { file: 'a.fsh', line: 3 }, message: "'glow' : a" },
      { place: null, message: 'b' },
    ],
  );
});

test('a mutated program is translated or refused with a place, and never crashes the translator', () => {
  const split = (text) => tokenize(text, null).map((token) => token.text);
  const programs = Object.values(PROGRAMS).map(({ fragment, vertex = PLAIN_VERTEX }) => [fragment, vertex].map(split));
  const words = [...new Set(programs.flat(2)), '\n#define', '\n#if', '\n', '/*', 'constructor', '__proto__', '1e', '@'];
  const edit = fc.tuple(fc.nat(1), fc.nat(), fc.nat(3), fc.array(fc.constantFrom(...words), { maxLength: 2 }));
  const outcomes = new Set();
  const property = fc.property(
    fc.constantFrom(...programs),
    fc.array(edit, { minLength: 1, maxLength: 2 }),
    (program, edits) => {
      const stages = program.map((tokens) => [...tokens]);
      for (const [stage, at, cut, added] of edits) stages[stage].splice(at % stages[stage].length, cut, ...added);
      const fault = faultOf(() => translate(...stages.map((tokens) => tokens.join(' '))));
      expect(fault).toMatch(/^(no fault|a\.[vf]sh:\d+ )/);
      outcomes.add(fault === 'no fault');
    },
  );
  fc.assert(property, { seed: 7, numRuns: 3000 });
  expect(outcomes.size).toBe(2);
});
