import { preprocess } from '../../src/compat/shader-packs/translate/preprocess';
import { translateProgram } from '../../src/compat/shader-packs/translate/translate-program';

/** One triangle that covers the screen, with a known value in every attribute. */
const PRELUDE = `
vec4 sh_position, sh_color = vec4(0.1, 0.2, 0.3, 0.4), sh_entity = vec4(31, 1, 0, 1), sh_tangent, sh_midBlock;
vec3 sh_normal = vec3(0, 1, 0);
vec2 sh_uv = vec2(0.25, 0.75), sh_light = vec2(240, 0), sh_midUv = vec2(0.5, 0.125);
int sh_material = 12;
void sh_readVertex() { sh_position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

export const PLAIN_VERTEX = 'void main() { gl_Position = gl_Vertex; }';

/** Translates a.vsh and a.fsh. `files` holds what they include. */
export function translate(fragment, vertex = PLAIN_VERTEX, { files = {}, ...options } = {}) {
  const read = (path) => ({ 'a.vsh': vertex, 'a.fsh': fragment, ...files })[path];
  const stages = ['a.vsh', 'a.fsh'].map((path) => preprocess(path, read, {}));
  return translateProgram(...stages, { vertexPrelude: PRELUDE, alphaTest: 'ALWAYS', ...options });
}

/** The error that `act` throws, as `file:line message`, with what it needs. */
export function faultOf(act) {
  try {
    act();
  } catch (error) {
    if (!error.place) throw error;
    return `${error.place.file}:${error.place.line} ${error.message}${error.needs ? ` [${error.needs}]` : ''}`;
  }
  return 'no fault';
}

const show = (value, before = '', inMain = '') =>
  `${before}\nvoid main() { ${inMain}\ngl_FragColor = vec4(${value}); }`;
const vertex = (before, inMain) => `${before}\nvoid main() { gl_Position = gl_Vertex;\n${inMain} }`;

/**
 * Desktop programs, each with the pixel that it must draw. `zero` is a uniform, which keeps the driver from folding
 * everything away. Every sampler reads a 2x2 texture whose red is 1, 2 in the first row and 3, 4 in the second.
 */
export const PROGRAMS = {
  'implicit conversions': {
    fragment: show(
      'half(3), 7 / 2 * 1.0, zero == 0 ? 1 : 2.5, v.y',
      'uniform int zero; float half(float x) { return x / 2; } vec2 pair() { return ivec2(1, 2); }',
      'vec2 v = pair(); v *= 2; v += ivec2(zero, 1); uint u = 3; u <<= 1; u &= 7; v.y += u + 1;',
    ),
    pixel: [1.5, 3, 1, 12],
  },
  'ids that the vertex shader leaves unset': {
    vertex: vertex(
      'uniform int zero; flat out int id, flag, set;',
      'if (zero == 1) id = 0; else if (zero == 2) id = 1; if (zero == 1) flag = 1; set = 0;',
    ),
    fragment: show('id, flag, set, 1', 'flat in int id, flag, set;'),
    pixel: [-1, 0, 0, 1],
  },
  overloads: {
    fragment: show(
      'f(1), f(1.0), g(1), clamp(7u, 0, 5) / 2 + pow(2, 3) + max(1, 0.5) + sign(vec2(3), 1)',
      `float f(float x); float f(int x) { return 1; } float f(float x) { return 2.f; } double f(double x) { return 2.0lf; }
       int g(uint x) { return 3; } int g(float x) { return 4; } float sign(vec2 v, float x) { return sign(v.x) * x; }`,
    ),
    pixel: [1, 2, 4, 12],
  },
  'out parameters and loose ends': {
    fragment: show(
      'a, kept, none(0), unset',
      'void three(out int x) { x = 3; } void maybe(out float x, bool b) { if (b) x = 1; } float none(int x) { int x = 1; }',
      'float a, kept = 5, unset; three(a), maybe(kept, false);',
    ),
    pixel: [3, 5, 0, 0],
  },
  'hoisted globals': {
    fragment: show(
      'first, second, third[1], local',
      `uniform float zero; float counter = 1; float next() { return ++counter; }
       const float first = next() + zero; float second = next(); float third[] = float[](1, first * second);`,
      'float early = second; const float local = early + 1;',
    ),
    pixel: [2, 3, 6, 4],
  },
  'arrays, lists and structs': {
    fragment: show(
      'grid[1][zero + 2], grid.length() * 10 + grid[0].length(), (zero > 0 ? a : b).at.y, m[1].x + row[0] + own.x',
      `uniform int zero; const int N = int(ceil(sqrt(5.0))); struct Ray { vec2 at; float t[2]; };
       const float grid[][N] = { { 1, 2, 3 }, { 4, 5, 6 }, };`,
      'Ray a = { { 1, 2 }, { 0, 0 } }, b = Ray(ivec2(3, 4), float[2](0, 0)); mat2 m = { { 1, 2 }, { 3, 4 } }; float[N] row = grid[1]; struct Ray { int x; } own = Ray(1);',
    ),
    pixel: [6, 23, 4, 8],
  },
  'control flow and names': {
    fragment: show(
      'sample, _a__b, input.xx',
      'uniform uint zero; float _a__b = 0xFFFFFFFF;',
      `float sample = 0, input = - -010;
       for (int i = 0, n = 3; i < n; i++) { int n = 2; sample += n; }
       switch (zero) { case 0: sample++; case 1: sample++; break; default: }
       do sample += 1; while (false); if (0) sample = 0; else if (1) sample *= 2;`,
    ),
    pixel: [18, -1, 8, 8],
  },
  'bit functions': {
    fragment: show(
      'bitfieldExtract(zero - 16, 2, 4), bitfieldInsert(255u, 0u, 2, 4), findMSB(zero + 40) * 100 + findLSB(40) * 10 + bitCount(7) + findLSB(0) + findMSB(-1), bitfieldReverse(0x60000000u)',
      'uniform int zero;',
    ),
    pixel: [-4, 195, 531, 6],
  },
  'packing and exponents': {
    fragment: show(
      'packUnorm4x8(vec4(1, 0.2, 0, 0)), unpackSnorm4x8(packSnorm4x8(vec4(0, -1, 0, 0))).y, fma(m, 2, e), ldexp(3, 2) + high',
      '',
      'int e; float m = frexp(12.0, e); uint high, low; umulExtended(0xC0000000u, 8u, high, low);',
    ),
    pixel: [255 + 51 * 256, -1, 5.5, 18],
  },
  textureGather: {
    fragment: show('textureGather(texture, vec2(0.5))', 'uniform sampler2D texture;'),
    pixel: [3, 4, 2, 1],
  },
  'other lookups': {
    fragment: show(
      'texture2DLod(texture, vec2(0.75), 0).r, textureOffset(texture, vec2(0.25), ivec2(zero + 1, 0)).r, texture2DRect(rect, vec2(0.5, 1.5)).r, texelFetch(line, 1, 0).r * textureQueryLevels(texture)',
      'uniform sampler2D texture; uniform sampler2DRect rect; uniform sampler1D line; uniform int zero;',
    ),
    pixel: [4, 2, 3, 4],
  },
  'varyings that do not match': {
    vertex: vertex(
      'varying vec3 wide; varying float narrow, unwritten; flat out uint id;',
      'wide = vec3(1, 2, 3); narrow = 4; id = 0xFFFFFFF0u;',
    ),
    fragment: show(
      'wide.y, narrow.x + narrow.y, unwritten + absent, ~id',
      'varying vec2 wide, narrow; in float unwritten, absent; flat in uint id;',
      'wide.y += 1;',
    ),
    pixel: [3, 4, 0, 15],
  },
  'blocks, structs and matrices between stages': {
    vertex: vertex(
      'struct S { bool on; float k[2]; }; out Data { flat mat3 m; S s; } result; layout(location = 3) out float one;',
      'result.m = mat3(2.5); result.s = S(true, float[](5, 6)); one = 7;',
    ),
    fragment: show(
      'm[2].z, s.on, s.k[1], other',
      'struct S { bool on; float k[2]; }; in Data { flat mat3 m; S s; }; layout(location = 3) in float other;',
    ),
    pixel: [2.5, 1, 6, 7],
  },
  interpolation: {
    vertex: vertex(
      'noperspective out float even; centroid out float deep; flat out float last;',
      'even = deep = last = gl_VertexID; if (gl_VertexID == 2) gl_Position *= 2;',
    ),
    fragment: show('even, deep, last, 0', 'noperspective in float even; centroid in float deep; flat in float last;'),
    // The pixel weighs the corners 1/2, 1/4 and 1/4 on the screen.
    pixel: [0.75, 0.5 / 0.875, 2, 0],
  },
  'fixed-function state': {
    vertex: vertex(
      '',
      'gl_FrontColor = gl_Color; gl_TexCoord[1] = gl_TextureMatrix[1] * gl_MultiTexCoord1; gl_FogFragCoord = (gl_TextureMatrix[0] * gl_MultiTexCoord0).t + ftransform().x;',
    ),
    fragment: show(
      'gl_Color.g, gl_TexCoord[1].s, gl_FogFragCoord, gl_Fog.color.a + gl_Fog.color.r + fogColor',
      'float fogColor = 2;',
    ),
    pixel: [0.2, 31 / 32, 0.75, 3],
  },
  attributes: {
    vertex: vertex(
      'attribute float mc_Entity; attribute vec4 mc_midTexCoord; in ivec2 vaUV2; in vec3 at_velocity; out vec4 v;',
      'v = vec4(mc_Entity + dhMaterialId, mc_midTexCoord.y + mc_midTexCoord.w, vaUV2.x, at_velocity.x + vaNormal.y);',
    ),
    fragment: 'in vec4 v; out vec4 outColor0; void main() { outColor0 = v; }',
    pixel: [43, 1.125, 240, 1],
  },
};
