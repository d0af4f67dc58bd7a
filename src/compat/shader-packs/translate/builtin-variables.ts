import { arrayOf, type Type, typeNamed } from './glsl-types';
import { resize } from './values';

export type StageName = 'vertex' | 'fragment';

export interface BuiltinVariable {
  type: Type;
  /** `native` is in ES 3.00 too. The rest become globals, and `input` and `output` ones cross the stage's edge. */
  role: 'native' | 'global' | 'input' | 'output';
  /** Its value as the stage starts. It may use the prelude's globals and `STATE_UNIFORMS`. */
  initial?: string;
  linkName?: string;
}

/** The uniforms that stand for fixed-function state, and others that Iris lets a pack use without declaring them. */
export const STATE_UNIFORMS = new Map(
  Object.entries({
    modelViewMatrix: 'mat4',
    modelViewMatrixInverse: 'mat4',
    projectionMatrix: 'mat4',
    projectionMatrixInverse: 'mat4',
    normalMatrix: 'mat3',
    fogColor: 'vec3',
    fogStart: 'float',
    fogEnd: 'float',
    fogDensity: 'float',
    alphaTestRef: 'float',
    textureMatrix: 'mat4',
    chunkOffset: 'vec3',
    entityColor: 'vec4',
    entityId: 'int',
    gtexture: 'sampler2D',
    blockEntityId: 'int',
    currentRenderedItemId: 'int',
  }),
);

function declare(role: BuiltinVariable['role'], type: string, initial?: string, linkName?: string): BuiltinVariable {
  const [name, length] = type.split(/[[\]]/);
  return { role, type: length ? arrayOf(typeNamed(name), Number(length)) : typeNamed(name), initial, linkName };
}
const native = (type: string): BuiltinVariable => declare('native', type);
const global = (type: string, initial?: string): BuiltinVariable => declare('global', type, initial);

const LIGHTMAP_MATRIX = 'mat4(mat4x3(mat3(0.00390625)) + mat4x3(vec3(0), vec3(0), vec3(0), vec3(0.03125)))';
const MATRICES = Object.entries({
  gl_ModelViewMatrix: 'p_modelViewMatrix',
  gl_ModelViewMatrixInverse: 'p_modelViewMatrixInverse',
  gl_ProjectionMatrix: 'p_projectionMatrix',
  gl_ProjectionMatrixInverse: 'p_projectionMatrixInverse',
  gl_ModelViewProjectionMatrix: 'p_projectionMatrix * p_modelViewMatrix',
  gl_ModelViewProjectionMatrixInverse: 'p_modelViewMatrixInverse * p_projectionMatrixInverse',
}).flatMap(([name, code]) => [
  [name, global('mat4', code)],
  [`${name}Transpose`, global('mat4', `transpose(${code})`)],
]);

const SHARED: Record<string, BuiltinVariable> = {
  ...Object.fromEntries(MATRICES),
  gl_NormalMatrix: global('mat3', 'p_normalMatrix'),
  gl_TextureMatrix: global(
    'mat4[8]',
    `mat4[8](mat4(1), ${LIGHTMAP_MATRIX}, ${LIGHTMAP_MATRIX}${', mat4(1)'.repeat(5)})`,
  ),
  'gl_Fog.color': global('vec4', 'vec4(p_fogColor, 1)'),
  'gl_Fog.start': global('float', 'p_fogStart'),
  'gl_Fog.end': global('float', 'p_fogEnd'),
  'gl_Fog.density': global('float', 'p_fogDensity'),
  'gl_Fog.scale': global('float', '1.0 / (p_fogEnd - p_fogStart)'),
  'gl_DepthRange.near': native('float'),
  'gl_DepthRange.far': native('float'),
  'gl_DepthRange.diff': native('float'),
};

const VERTEX: Record<string, BuiltinVariable> = {
  gl_Position: native('vec4'),
  gl_PointSize: native('float'),
  gl_VertexID: native('int'),
  gl_InstanceID: native('int'),
  gl_Vertex: global('vec4', 'sh_position'),
  gl_Color: global('vec4', 'sh_color'),
  gl_Normal: global('vec3', 'sh_normal'),
  gl_MultiTexCoord0: global('vec4', 'vec4(sh_uv, 0, 1)'),
  gl_MultiTexCoord1: global('vec4', 'vec4(sh_light, 0, 1)'),
  gl_MultiTexCoord2: global('vec4', 'vec4(sh_light, 0, 1)'),
  gl_MultiTexCoord3: global('vec4', 'vec4(sh_midUv, 0, 1)'),
  ...Object.fromEntries([4, 5, 6, 7].map((unit) => [`gl_MultiTexCoord${unit}`, global('vec4', 'vec4(0, 0, 0, 1)')])),
  gl_SecondaryColor: global('vec4'),
  gl_FogCoord: global('float'),
  gl_ClipVertex: global('vec4'),
  gl_ClipDistance: global('float[8]'),
  gl_BackColor: global('vec4'),
  gl_BackSecondaryColor: global('vec4'),
  gl_FrontColor: declare('output', 'vec4', undefined, 'gl_Color'),
  gl_FrontSecondaryColor: declare('output', 'vec4', undefined, 'gl_SecondaryColor'),
  gl_TexCoord: declare('output', 'vec4[8]'),
  gl_FogFragCoord: declare('output', 'float'),
  // Iris declares these for the pack.
  vaPosition: global('vec3', 'sh_position.xyz'),
  vaColor: global('vec4', 'sh_color'),
  vaNormal: global('vec3', 'sh_normal'),
  vaUV0: global('vec2', 'sh_uv'),
  vaUV2: global('ivec2', 'ivec2(sh_light)'),
  dhMaterialId: global('int', 'sh_material'),
  mc_chunkFade: global('float', '1.0'),
};

const FRAGMENT: Record<string, BuiltinVariable> = {
  gl_FragCoord: native('vec4'),
  gl_FrontFacing: native('bool'),
  gl_PointCoord: native('vec2'),
  gl_FragDepth: declare('native', 'float', 'gl_FragCoord.z'),
  gl_PrimitiveID: global('int'),
  gl_SampleID: global('int'),
  gl_HelperInvocation: global('bool'),
  gl_Color: declare('input', 'vec4'),
  gl_SecondaryColor: declare('input', 'vec4'),
  gl_TexCoord: declare('input', 'vec4[8]'),
  gl_FogFragCoord: declare('input', 'float'),
  gl_FragColor: declare('output', 'vec4'),
  gl_FragData: declare('output', 'vec4[16]'),
};

export const BUILTIN_VARIABLES: Record<StageName, Map<string, BuiltinVariable>> = {
  vertex: new Map(Object.entries({ ...SHARED, ...VERTEX })),
  fragment: new Map(Object.entries({ ...SHARED, ...FRAGMENT })),
};

const ATTRIBUTES = new Map(
  Object.entries({
    vaPosition: ['vec4', 'sh_position'],
    vaColor: ['vec4', 'sh_color'],
    vaNormal: ['vec3', 'sh_normal'],
    vaUV0: ['vec2', 'sh_uv'],
    // The place in Minecraft's overlay texture that tints nothing.
    vaUV1: ['vec2', 'vec2(0, 10)'],
    vaUV2: ['vec2', 'sh_light'],
    mc_Entity: ['vec4', 'sh_entity'],
    mc_midTexCoord: ['vec2', 'sh_midUv'],
    at_tangent: ['vec4', 'sh_tangent'],
    at_midBlock: ['vec4', 'sh_midBlock'],
    dhMaterialId: ['int', 'sh_material'],
    mc_chunkFade: ['float', '1.0'],
  }),
);

/** A vertex attribute's value in the type that the pack declares. One that nothing feeds is (0, 0, 0, 1), as in GL. */
export function attributeValue(name: string, type: Type): string | undefined {
  const [source, code] = ATTRIBUTES.get(name) ?? ['float', '0.0'];
  return type.columns === 1 ? resize(code, typeNamed(source), type) : undefined;
}
