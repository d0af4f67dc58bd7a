// WebGL2 cannot draw to many of the formats that packs ask for. Each is replaced by one that loses nothing.
import type { Gpu } from '../../../render/gl/context';

/** What the device can do with colour buffers besides what WebGL2 promises. */
export interface BufferSupport {
  norm16: EXT_texture_norm16 | null;
  /** Filtering and blending of 32-bit floats. */
  usesFloats: boolean;
}

interface EXT_texture_norm16 {
  R16_EXT: GLenum;
  RG16_EXT: GLenum;
  RGBA16_EXT: GLenum;
}

export interface Substitute {
  format: GLenum;
  holds?: 'int' | 'uint';
  isFilterable: boolean;
  /** A normalised format clamps what is written to it, so its stand-in's shader must, from this to 1. */
  clampsFrom?: number;
  /** It has an alpha channel that the original lacked, which must read as 1. */
  gainsAlpha: boolean;
}

export function bufferSupport({ gl }: Gpu): BufferSupport {
  return {
    norm16: gl.getExtension('EXT_texture_norm16') as EXT_texture_norm16 | null,
    usesFloats: ['OES_texture_float_linear', 'EXT_float_blend'].every((name) => gl.getExtension(name)),
  };
}

const AS_THEY_ARE = ['R8', 'RG8', 'RGB8', 'RGBA8', 'RGB10_A2', 'R11F_G11F_B10F', 'RGB10_A2UI'];
const PACKED: Record<string, string> = { RGB9_E5: 'RGB16F', R3_G3_B2: 'RGB8', RGB565: 'RGB8' };

export function substituteFormat(gl: WebGL2RenderingContext, support: BufferSupport, asked: string): Substitute {
  const named = (name: string): GLenum => gl[name as 'RGBA8'];
  const name = PACKED[asked] ?? asked;
  const holds = name.endsWith('UI') ? 'uint' : name.endsWith('I') ? 'int' : undefined;
  const [, wanted, bits, kind] = /^(R|RG|RGB|RGBA)(8|16|32)(_SNORM|F|U?I)?$/.exec(name) ?? [];
  if (AS_THEY_ARE.includes(name) || !wanted)
    return {
      format: named(AS_THEY_ARE.includes(name) ? name : 'RGBA8'),
      holds,
      isFilterable: !holds,
      gainsAlpha: false,
    };

  const gainsAlpha = wanted === 'RGB';
  const channels = gainsAlpha ? 'RGBA' : (wanted as 'R' | 'RG' | 'RGBA');
  if (holds || kind === 'F')
    return {
      format: named(channels + bits + kind),
      holds,
      isFilterable: !holds && (bits === '16' || support.usesFloats),
      gainsAlpha,
    };
  if (!kind && support.norm16) return { format: support.norm16[`${channels}16_EXT`], isFilterable: true, gainsAlpha };
  // A half float has eleven bits, which holds eight but not sixteen.
  const floatBits = bits === '16' && support.usesFloats ? 32 : 16;
  return { format: named(`${channels}${floatBits}F`), isFilterable: true, clampsFrom: kind ? -1 : 0, gainsAlpha };
}
