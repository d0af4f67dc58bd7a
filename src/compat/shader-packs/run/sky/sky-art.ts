// The sun, the moon and the clouds, laid out as packs expect to find Minecraft's. Light is added, so black is clear.
import type { Vec3 } from '../../../../core/coordinates';
import { hash2, toUnit } from '../../../../core/random';

export interface SkyPicture {
  width: number;
  height: number;
  texels: Uint8Array;
}

const FACE_TEXELS = 32;
/** Half the side of the sun's or the moon's square. The rest of the picture is its glow. */
const BODY_TEXELS = 4;
export const MOON_PHASES = 8;
export const CLOUD_MAP_CELLS = 256;

function paint(width: number, height: number, colorAt: (x: number, y: number) => number[]): SkyPicture {
  const texels = new Uint8Array(width * height * 4).fill(255);
  for (let at = 0; at < width * height; at++) texels.set(colorAt(at % width, Math.floor(at / width)), at * 4);
  return { width, height, texels };
}

/** From the middle of its face, in texels. */
function offsetOf(place: number): number {
  return (place % FACE_TEXELS) + 0.5 - FACE_TEXELS / 2;
}

function glow(x: number, y: number, color: Vec3): number[] {
  const strength = Math.max(1 - (Math.hypot(x, y) - BODY_TEXELS) / (FACE_TEXELS / 2 - BODY_TEXELS), 0);
  return color.map((value) => value * Math.min(strength, 1) ** 2.5);
}

export function paintSun(): SkyPicture {
  return paint(FACE_TEXELS, FACE_TEXELS, (across, down) => {
    const [x, y] = [offsetOf(across), offsetOf(down)];
    const ring = Math.max(Math.abs(x), Math.abs(y));
    return ring < BODY_TEXELS - 1 ? [255, 255, 228] : ring < BODY_TEXELS ? [255, 246, 176] : glow(x, y, [84, 72, 30]);
  });
}

/** Four phases across and two down, from full. */
export function paintMoon(): SkyPicture {
  return paint(FACE_TEXELS * 4, FACE_TEXELS * 2, (across, down) => {
    const phase = Math.floor(down / FACE_TEXELS) * 4 + Math.floor(across / FACE_TEXELS);
    const [x, y] = [offsetOf(across), offsetOf(down)];
    const fullness = Math.abs(phase - 4) / 4;
    if (Math.max(Math.abs(x), Math.abs(y)) > BODY_TEXELS)
      return glow(x, y, [30, 34, 54]).map((value) => value * fullness);
    const isLit = ((phase < 4 ? x : -x) / BODY_TEXELS + 1) / 2 < fullness;
    const isSea = toUnit(hash2(3, Math.floor(x / 2 + y / 5), Math.floor(y / 2))) < 0.35;
    return [214, 222, 244].map((value) => value * (isLit ? (isSea ? 0.72 : 1) : 0.12));
  });
}

/** The map repeats. */
function isCloudAt(x: number, z: number): boolean {
  const lump = (size: number, shift: number): number => {
    const place = (along: number): number => Math.floor(((along + shift) & (CLOUD_MAP_CELLS - 1)) / size);
    return toUnit(hash2(size + shift, place(x), place(z)));
  };
  return lump(8, 0) + lump(4, 1) + lump(4, 3) + 0.6 * lump(2, 0) + 0.2 * lump(1, 0) > 2.25;
}

let cloudMap: SkyPicture | undefined;

export function paintClouds(): SkyPicture {
  return (cloudMap ??= paint(CLOUD_MAP_CELLS, CLOUD_MAP_CELLS, (x, z) => [255, 255, 255, isCloudAt(x, z) ? 255 : 0]));
}

export function paintEndSky(): SkyPicture {
  return paint(FACE_TEXELS, FACE_TEXELS, (x, y) =>
    [118, 92, 150].map((value) => value * (0.6 + 0.6 * toUnit(hash2(5, x, y)))),
  );
}
