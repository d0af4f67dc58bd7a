// What draws the things that a pack has no program for. They are in the packs' dialect, and look like Minecraft.

export type BuiltIn = 'plain' | 'sky' | 'unlit' | 'lit' | 'final';

export const BUILT_IN_FOLDER = 'built-in/';
/** OpenGL's fixed vertex stage, for a program that has only a .fsh file. */
export const FIXED_VERTEX_PATH = `${BUILT_IN_FOLDER}fixed.vsh`;

const FIXED_VERTEX = `#version 120
void main() {
  gl_Position = ftransform();
  gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
  gl_TexCoord[1] = gl_TextureMatrix[1] * gl_MultiTexCoord1;
  gl_FrontColor = gl_Color;
}`;

const VARYINGS = `#version 120
varying vec4 tint;
varying vec2 uv;
varying vec2 lightUv;
varying vec3 viewPosition;`;

const VERTEX = `${VARYINGS}
void main() {
  gl_Position = ftransform();
  tint = gl_Color;
  uv = gl_MultiTexCoord0.xy;
  lightUv = (gl_TextureMatrix[1] * gl_MultiTexCoord1).xy;
  viewPosition = (gl_ModelViewMatrix * gl_Vertex).xyz;
}`;

const BODIES: Record<BuiltIn, string> = {
  plain: 'vec4 color = tint;',
  sky: `vec4 color = tint;
  float height = max(dot(normalize(viewPosition), normalize(upPosition)), 0.0);
  if (renderStage == MC_RENDER_STAGE_SKY) color.rgb = mix(fogColor, color.rgb, smoothstep(0.0, 0.35, height));`,
  unlit: 'vec4 color = texture2D(gtexture, uv) * tint;',
  lit: `vec4 color = texture2D(gtexture, uv) * tint;
  color.rgb *= texture2D(lightmap, lightUv).rgb;
  float fog = (length(viewPosition) - fogStart) / max(fogEnd - fogStart, 0.001);
  color.rgb = mix(color.rgb, fogColor, clamp(fog, 0.0, 1.0));`,
  final: 'vec4 color = vec4(texture2D(colortex0, uv).rgb, 1.0);',
};

const fragment = (body: string): string => `${VARYINGS}
uniform sampler2D gtexture, lightmap, colortex0;
uniform vec3 fogColor, upPosition;
uniform float fogStart, fogEnd;
uniform int renderStage;
void main() {
  ${body}
  gl_FragData[0] = color;
}`;

export const BUILT_IN_FILES = new Map([
  [FIXED_VERTEX_PATH, FIXED_VERTEX],
  ...Object.entries(BODIES).flatMap(([name, body]): [string, string][] => [
    [`${BUILT_IN_FOLDER}${name}.vsh`, VERTEX],
    [`${BUILT_IN_FOLDER}${name}.fsh`, fragment(body)],
  ]),
]);
