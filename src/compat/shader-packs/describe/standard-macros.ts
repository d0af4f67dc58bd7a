// Sunhewn presents itself as Iris 1.8 for Minecraft 1.21.4, on a driver that has no compute shaders or images.
import { NAMED_NUMBERS } from './enums';

export const COLOR_BUFFERS = 32;
export const SHADOW_COLOR_BUFFERS = 8;
/** What the hand's depth in clip space is multiplied by. */
export const HAND_DEPTH = 0.125;

const FLAGS = `IS_IRIS MC_OS_OTHER MC_GL_VENDOR_OTHER MC_GL_RENDERER_OTHER IRIS_HAS_TRANSLUCENCY_SORTING
  MC_GL_ARB_shader_texture_lod MC_GL_EXT_gpu_shader4 MC_NORMAL_MAP MC_SPECULAR_MAP`;

export const STANDARD_MACROS: Record<string, string> = {
  ...flagMacros(FLAGS.split(/\s+/)),
  ...Object.fromEntries([...NAMED_NUMBERS].map(([name, value]) => [name, `${value}`])),
  MC_VERSION: '12104',
  IRIS_VERSION: '10808',
  IRIS_TAG_SUPPORT: '2',
  MC_GL_VERSION: '330',
  MC_GLSL_VERSION: '330',
  MC_MIPMAP_LEVEL: '4',
  MC_RENDER_QUALITY: '1.0',
  MC_SHADOW_QUALITY: '1.0',
  MC_HAND_DEPTH: `${HAND_DEPTH}`,
  MAX_COLOR_BUFFERS: `${COLOR_BUFFERS}`,
};

export const LAB_PBR_MACROS = flagMacros(['MC_TEXTURE_FORMAT_LAB_PBR', 'MC_TEXTURE_FORMAT_LAB_PBR_1_3']);

/** Iris's feature flags that hold on every device. */
export const FEATURES = [
  'SEPARATE_HARDWARE_SAMPLERS',
  'HIGHER_SHADOWCOLOR',
  'ENTITY_TRANSLUCENT',
  'REVERSED_CULLING',
  'CAN_DISABLE_WEATHER',
];

export function flagMacros(names: string[], prefix = ''): Record<string, string> {
  return Object.fromEntries(names.map((name) => [prefix + name, '']));
}
