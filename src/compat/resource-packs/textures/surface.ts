// Works out how a pack's texels meet light. Each takes all of its face's tint.
import type { Texture } from '../../../engine/blocks/texture';
import { smoothstep } from '../../../core/math';

const [TINT, GLOW, GLOSS, METAL] = [0, 1, 2, 3];
/** In LabPBR, a green from here up is a metal, and an alpha of 255 is no glow. */
const FIRST_METAL = 230;
/** Brightness below the first never glows. Where nothing says which texels glow, they start at the second. */
const [DARK, DIM, BRIGHT] = [60, 140, 235];

/** The strongest channel, so that a red glow counts as much as a white one. */
function brightnessAt(color: Uint8Array, at: number): number {
  return Math.max(color[at], color[at + 1], color[at + 2]);
}

function visibleTexels(color: Uint8Array): number[] {
  const places: number[] = [];
  for (let at = 0; at < color.length; at += 4) if (color[at + 3] > 0) places.push(at);
  return places;
}

function meanOf(places: number[], valueAt: (at: number) => number): number {
  return places.reduce((sum, at) => sum + valueAt(at), 0) / Math.max(places.length, 1);
}

export function surfaceFromSpecular(specular: Uint8Array): Uint8Array {
  const surface = new Uint8Array(specular.length);
  for (let at = 0; at < surface.length; at += 4) {
    surface[at + TINT] = 255;
    surface[at + GLOW] = specular[at + 3] === 255 ? 0 : Math.round((specular[at + 3] * 255) / 254);
    surface[at + GLOSS] = specular[at];
    surface[at + METAL] = specular[at + 1] >= FIRST_METAL ? 255 : 0;
  }
  return surface;
}

/** Hands out `glows`, which rise, by rank: the brightest texel gets the last. */
function spreadGlow(color: Uint8Array, surface: Uint8Array, glows: number[]): void {
  const places = visibleTexels(color);
  const counts = new Array<number>(256).fill(0);
  for (const at of places) counts[brightnessAt(color, at)]++;
  let darker = 0;
  const glowByBrightness = counts.map((count, brightness) => {
    const rank = ((darker += count) - count / 2) / places.length;
    return glows[Math.floor(rank * glows.length)] * smoothstep(DARK, DIM, brightness);
  });
  for (const at of places) surface[at + GLOW] = glowByBrightness[brightnessAt(color, at)];
}

/** As glossy and metallic as Sunhewn's own texture is on the whole, and with as large a share of it aglow. */
export function surfaceLike(own: Texture | undefined, color: Uint8Array): Uint8Array {
  const surface = new Uint8Array(color.length);
  const places = own ? visibleTexels(own.color) : [];
  const [gloss, metal] = [GLOSS, METAL].map((channel) => meanOf(places, (at) => own?.surface[at + channel] ?? 0));
  surface[TINT] = 255;
  surface[GLOSS] = gloss;
  surface[METAL] = metal < 128 ? 0 : 255;
  const texels = new Uint32Array(surface.buffer);
  texels.fill(texels[0]);
  const glows = places.map((at) => own?.surface[at + GLOW] ?? 0);
  if (glows.some(Boolean))
    spreadGlow(
      color,
      surface,
      glows.sort((a, b) => a - b),
    );
  return surface;
}

export function withBrightGlow({ color, surface }: Texture): Texture {
  const glowAt = (at: number): number => smoothstep(DIM, BRIGHT, brightnessAt(color, at)) * 255;
  return {
    color,
    surface: surface.map((value, at) => ((at & 3) === GLOW ? Math.max(value, glowAt(at - GLOW)) : value)),
  };
}

export function withoutTint({ color, surface }: Texture): Texture {
  return { color, surface: surface.map((value, at) => ((at & 3) === TINT ? 0 : value)) };
}

/** Only the texels that take a tint. */
export function tintedPart({ color, surface }: Texture): Texture {
  return { color: color.map((value, at) => ((at & 3) === 3 ? Math.min(value, surface[at - 3]) : value)), surface };
}

/** The water shader wants grey ripples, as pale and as clear as Sunhewn's own. Old packs paint theirs blue. */
export function asWater(color: Uint8Array, own: Texture): Uint8Array {
  const [ownMean, mean] = [own.color, color].map((texels) =>
    meanOf(visibleTexels(texels), (at) => brightnessAt(texels, at)),
  );
  return color.map((_, at) => {
    if ((at & 3) === 3) return own.color[3];
    const ripple = color[at | 3] > 0 ? brightnessAt(color, at & ~3) - mean : 0;
    return Math.min(Math.max(ownMean + ripple, 0), 255);
  });
}
