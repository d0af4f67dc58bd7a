export const TEXTURE_SIZE = 16;

/** A 16×16 picture, rows from the top, four bytes a texel. */
export interface Texture {
  /** sRGB colour and straight alpha. */
  color: Uint8Array;
  /** How the texel meets light: how much of the biome's tint it takes, its glow, its gloss, and how metallic it is. */
  surface: Uint8Array;
}
