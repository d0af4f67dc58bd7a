/*
 * The built-in functions of desktop GLSL, one family to a line: `result name name…(parameters)`.
 * F, I, U and B are float, int, uint and bool scalars or vectors of one size; M is any matrix, and Q a square one.
 * N is any of F, I and U, with n its scalar. A `g` before `vec4` and `sampler` stands for nothing, `i` or `u`.
 * A `const` parameter is a texel offset that ES 3.00 can take.
 * What ES 3.00 lacks is followed by `=` and an expression that uses each argument at most once, or by a function
 * body. Both call the arguments a, b, c, d and e. Of two forms that fit equally well, the first is taken.
 */

/** Some drivers take scalars in these. */
const COMPARISONS = {
  lessThan: '<',
  lessThanEqual: '<=',
  greaterThan: '>',
  greaterThanEqual: '>=',
  equal: '==',
  notEqual: '!=',
};

const MATHS = `
F radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp log exp2 log2 sqrt inversesqrt(F)
F abs sign floor ceil trunc round roundEven fract normalize dFdx dFdy fwidth(F)
I abs sign(I)
F atan pow mod step reflect(F, F)
F mod(F, float)
F modf(F, out F)
N min max(N, N)
N min max(N, n)
N clamp(N, N, N)
N clamp(N, n, n)
F mix smoothstep faceforward(F, F, F)
F mix refract(F, F, float)
F mix(F, F, B)
F step(float, F)
F smoothstep(float, float, F)
B isnan isinf(F)
I floatBitsToInt(F)
U floatBitsToUint(F)
F intBitsToFloat(I)
F uintBitsToFloat(U)
uint packSnorm2x16 packUnorm2x16 packHalf2x16(vec2)
vec2 unpackSnorm2x16 unpackUnorm2x16 unpackHalf2x16(uint)
float length(F)
float distance dot(F, F)
vec3 cross(vec3, vec3)
M matrixCompMult(M, M)
Q inverse(Q)
float determinant(Q)
${Object.entries(COMPARISONS)
  .map(([name, op]) => `bool ${name}(n, n) = ((a) ${op} (b))`)
  .join('\n')}
bool equal(bool, bool) = ((a) == (b))
bool notEqual(bool, bool) = ((a) != (b))
bool any all(bool) = (a)
bool not(bool) = (!(a))
B lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual(N, N)
B equal notEqual(B, B)
bool any all(B)
B not(B)
F dFdxFine dFdxCoarse(F) = dFdx(a)
F dFdyFine dFdyCoarse(F) = dFdy(a)
F fwidthFine fwidthCoarse(F) = fwidth(a)
F interpolateAtCentroid(F) = (a)
F interpolateAtSample(F, int) = (a)
F interpolateAtOffset(F, vec2) { return a + dFdx(a) * b.x + dFdy(a) * b.y; }
F fma(F, F, F) = ((a) * (b) + (c))
F ldexp(F, I) = ((a) * exp2(F(b)))
F frexp(F, out I) { U bits = floatBitsToUint(a); U some = U(abs(sign(a))); b = (I(bits >> 23 & 255u) - 126) * I(some); return uintBitsToFloat((bits & 0x807fffffu | 0x3f000000u) * some); }
I mix(I, I, B) { return a + (b - a) * I(c); }
U mix(U, U, B) { return a + (b - a) * U(c); }
B mix(B, B, B) = B(mix(F(a), F(b), c))
float noise1(F) = 0.0
vec2 noise2(F) = vec2(0)
vec3 noise3(F) = vec3(0)
vec4 noise4(F) = vec4(0)
`;

const BITS = `
uint packUnorm4x8(vec4) { uvec4 v = uvec4(round(clamp(a, 0.0, 1.0) * 255.0)) << uvec4(0, 8, 16, 24); return v.x | v.y | v.z | v.w; }
uint packSnorm4x8(vec4) { uvec4 v = uvec4(ivec4(round(clamp(a, -1.0, 1.0) * 127.0)) & 255) << uvec4(0, 8, 16, 24); return v.x | v.y | v.z | v.w; }
vec4 unpackUnorm4x8(uint) = (vec4(uvec4(a) >> uvec4(0, 8, 16, 24) & 255u) / 255.0)
vec4 unpackSnorm4x8(uint) = max(vec4(ivec4(a) << ivec4(24, 16, 8, 0) >> 24) / 127.0, -1.0)
I bitfieldExtract(I, int, int) { return c == 0 ? I(0) : a << (32 - b - c) >> (32 - c); }
U bitfieldExtract(U, int, int) { return c == 0 ? U(0) : a << (32 - b - c) >> (32 - c); }
${['I', 'U'].map(bitFunctions).join('')}
U uaddCarry(U, U, out U) { U sum = a + b; c = (a & b | (a | b) & ~sum) >> 31; return sum; }
U usubBorrow(U, U, out U) { U rest = a - b; c = (~a & b | (~a | b) & rest) >> 31; return rest; }
void umulExtended(U, U, out U, out U) { U p = (a >> 16) * (b & 65535u) + ((a & 65535u) * (b & 65535u) >> 16), q = (a & 65535u) * (b >> 16) + (p & 65535u); c = (a >> 16) * (b >> 16) + (p >> 16) + (q >> 16); d = a * b; }
`;

function bitFunctions(type: string): string {
  const count =
    'v -= v >> 1 & 0x55555555u; v = (v & 0x33333333u) + (v >> 2 & 0x33333333u); I count = I((v + (v >> 4) & 0x0f0f0f0fu) * 0x01010101u >> 24);';
  const swaps = ['55555555', '33333333', '0f0f0f0f', '00ff00ff', '0000ffff']
    .map((mask, step) => `v = v >> ${1 << step} & 0x${mask}u | (v & 0x${mask}u) << ${1 << step};`)
    .join(' ');
  const smear = [1, 2, 4, 8, 16].map((shift) => `v |= v >> ${shift};`).join(' ');
  return `
${type} bitfieldInsert(${type}, ${type}, int, int) { ${type} mask = ${type}(d == 0 ? 0u : ~0u >> (32 - d) << c); return a & ~mask | b << c & mask; }
${type} bitfieldReverse(${type}) { U v = U(a); ${swaps} return ${type}(v); }
I bitCount(${type}) { U v = U(a); ${count} return count; }
I findLSB(${type}) { U v = U(a); v = (v ^ v - 1u) * min(v, 1u); ${count} return count - 1; }
I findMSB(${type}) { U v = U(${type === 'I' ? 'a ^ a >> 31' : 'a'}); ${smear} ${count} return count - 1; }`;
}

function transposes(columns: number): string[] {
  return [2, 3, 4].flatMap((rows) => [
    `mat${rows}x${columns} transpose(mat${columns}x${rows})`,
    `mat${columns}x${rows} outerProduct(vec${rows}, vec${columns})`,
  ]);
}

/** The lookups that ES 3.00 has for one kind of sampler. */
function lookups(result: string, sampler: string, point: string, size: number, projected: string[]): string {
  const offset = `const ivec${size}`;
  const forms = [['texture', point], ...projected.map((each) => ['textureProj', each])];
  return forms
    .flatMap(([name, where]) =>
      [
        ['', '', ''],
        ['', '', ', float'],
        ['Lod', ', float', ''],
        ['Grad', `, vec${size}, vec${size}`, ''],
      ].flatMap(([suffix, before, after]) => [
        `${result} ${name}${suffix}(${sampler}, ${where}${before}${after})`,
        `${result} ${name}${suffix}Offset(${sampler}, ${where}${before}, ${offset}${after})`,
      ]),
    )
    .filter((line) => !/Offset.*Cube/.test(line))
    .join('\n');
}

/** Reads the centres of the four texels, so that the sampler's wrapping and comparison still apply. */
function gather(result: string, read: (point: string) => string, offset: string): string {
  const texels = ['0, 1', '1, 1', '1, 0', '0, 0'].map((corner) => read(`(first + vec2(${corner})) / size`));
  return `{ vec2 size = vec2(textureSize(a, 0)), first = floor(b * size - 0.5) + 0.5 + vec2(${offset}); return ${result}(${texels.join(', ')}); }`;
}
const channel = (index: string) => (point: string) => `textureLod(a, ${point}, 0.0)[${index}]`;
const comparison = (point: string): string => `textureLod(a, vec3(${point}, c), 0.0)`;

const TEXTURES = `
${lookups('gvec4', 'gsampler2D', 'vec2', 2, ['vec3', 'vec4'])}
${lookups('gvec4', 'gsampler3D', 'vec3', 3, ['vec4'])}
${lookups('gvec4', 'gsamplerCube', 'vec3', 3, [])}
${lookups('gvec4', 'gsampler2DArray', 'vec3', 2, [])}
${lookups('float', 'sampler2DShadow', 'vec3', 2, ['vec4'])}
float texture(samplerCubeShadow, vec4)
float texture(sampler2DArrayShadow, vec4)
ivec2 textureSize(gsampler2D, int)
ivec2 textureSize(gsamplerCube, int)
ivec2 textureSize(sampler2DShadow, int)
ivec3 textureSize(gsampler3D, int)
ivec3 textureSize(gsampler2DArray, int)
gvec4 texelFetch(gsampler2D, ivec2, int)
gvec4 texelFetch(gsampler3D, ivec3, int)
gvec4 texelFetch(gsampler2DArray, ivec3, int)
gvec4 texelFetchOffset(gsampler2D, ivec2, int, ivec2) = texelFetch(a, (b) + (d), c)
gvec4 texelFetchOffset(gsampler3D, ivec3, int, ivec3) = texelFetch(a, (b) + (d), c)
gvec4 textureOffset(gsampler2D, vec2, ivec2) { return texture(a, b + vec2(c) / vec2(textureSize(a, 0))); }
gvec4 textureLodOffset(gsampler2D, vec2, float, ivec2) { return textureLod(a, b + vec2(d) / vec2(textureSize(a, int(c))), c); }
float textureOffset(sampler2DShadow, vec3, ivec2) { return texture(a, b + vec3(vec2(c) / vec2(textureSize(a, 0)), 0)); }
gvec4 textureGather(gsampler2D, vec2) ${gather('gvec4', channel('0'), '0')}
gvec4 textureGather(gsampler2D, vec2, int) ${gather('gvec4', channel('c'), '0')}
gvec4 textureGatherOffset(gsampler2D, vec2, ivec2) ${gather('gvec4', channel('0'), 'c')}
gvec4 textureGatherOffset(gsampler2D, vec2, ivec2, int) ${gather('gvec4', channel('d'), 'c')}
vec4 textureGather(sampler2DShadow, vec2, float) ${gather('vec4', comparison, '0')}
vec4 textureGatherOffset(sampler2DShadow, vec2, float, ivec2) ${gather('vec4', comparison, 'd')}
int textureQueryLevels(gsampler2D) { ivec2 size = textureSize(a, 0); return int(log2(float(max(size.x, size.y)) + 0.5)) + 1; }
vec2 textureQueryLod textureQueryLOD(gsampler2D, vec2) { vec2 size = vec2(textureSize(a, 0)), x = dFdx(b) * size, y = dFdy(b) * size; float lod = 0.5 * log2(max(max(dot(x, x), dot(y, y)), 1e-20)); return vec2(clamp(lod, 0.0, log2(max(size.x, size.y))), lod); }
gvec4 texture(gsampler1D, float) = texture(a, vec2(b, 0.5))
gvec4 texture(gsampler1D, float, float) = texture(a, vec2(b, 0.5), c)
gvec4 textureLod(gsampler1D, float, float) = textureLod(a, vec2(b, 0.5), c)
gvec4 texelFetch(gsampler1D, int, int) = texelFetch(a, ivec2(b, 0), c)
int textureSize(gsampler1D, int) = textureSize(a, b).x
gvec4 texture(gsampler2DRect, vec2) { return textureLod(a, b / vec2(textureSize(a, 0)), 0.0); }
gvec4 texelFetch(gsampler2DRect, ivec2) = texelFetch(a, b, 0)
ivec2 textureSize(gsampler2DRect) = textureSize(a, 0)
`;

export const BUILTIN_TABLE = [MATHS, BITS, TEXTURES, ...[2, 3, 4].flatMap(transposes)].join('\n');
