import { COLOR_BUFFERS, SHADOW_COLOR_BUFFERS } from './standard-macros';

const LEGACY_COLORS = ['gcolor', 'gdepth', 'gnormal', 'composite', 'gaux1', 'gaux2', 'gaux3', 'gaux4'];

export type ColorKind = 'colortex' | 'shadowcolor';

export const BUFFER_COUNTS: Record<ColorKind, number> = { colortex: COLOR_BUFFERS, shadowcolor: SHADOW_COLOR_BUFFERS };

/** Today's name comes first. */
export function namesOf(kind: ColorKind, index: number): string[] {
  const legacy = kind === 'colortex' ? LEGACY_COLORS[index] : index === 0 && kind;
  return legacy ? [kind + index, legacy] : [kind + index];
}

export function indicesOf(kind: ColorKind): number[] {
  return Array.from({ length: BUFFER_COUNTS[kind] }, (_, index) => index);
}

const ALIASES = new Map([
  ...LEGACY_COLORS.map((name, index): [string, string] => [name, `colortex${index}`]),
  ...Object.entries({
    shadowcolor: 'shadowcolor0',
    shadow: 'shadowtex0',
    watershadow: 'shadowtex0',
    waterShadow: 'shadowtex0',
    shadowtex0HW: 'shadowtex0',
    shadowtex1HW: 'shadowtex1',
    gdepthtex: 'depthtex0',
    dhDepthTex: 'dhDepthTex0',
    tex: 'gtexture',
    texture: 'gtexture',
  }),
]);

export function currentName(sampler: string): string {
  return ALIASES.get(sampler) ?? sampler;
}

const FORMAT =
  /^((R|RG|RGB|RGBA)((8|16)(_SNORM)?|(16|32)F|(8|16|32)U?I)|RGBA[24]|R3_G3_B2|RGB5_A1|RGB565|RGB10_A2(UI)?|R11F_G11F_B10F|RGB9_E5)$/;

/** Undefined if it is no texture format. */
export function sizedFormat(name: string): string | undefined {
  const format = name
    .toUpperCase()
    .replace(/^GL_/, '')
    .replace(/^RGBA?$/, (channels) => `${channels}8`);
  return FORMAT.test(format) ? format : undefined;
}
