import type { Picture } from '../../../core/picture';
import { viewOf } from '../../../io/bytes';

/** Left, top, right, bottom. */
export type Area = readonly [number, number, number, number];

export function square(texels: Uint8Array): Picture {
  const side = Math.sqrt(texels.length / 4);
  return { width: side, height: side, texels };
}

export function wholeOf({ width, height }: Picture): Area {
  return [0, 0, width, height];
}

/** The texel at the middle of each step: for data, which an average would spoil. */
export function sampled(picture: Picture, [left, top, right, bottom]: Area, width: number, height = width): Uint8Array {
  const [texels, result] = [viewOf(picture.texels), new DataView(new ArrayBuffer(width * height * 4))];
  for (let y = 0, to = 0; y < height; y++) {
    const row = Math.floor(top + ((y + 0.5) * (bottom - top)) / height) * picture.width;
    for (let x = 0; x < width; x++, to += 4) {
      const from = (row + Math.floor(left + ((x + 0.5) * (right - left)) / width)) * 4;
      if (from + 4 <= texels.byteLength) result.setInt32(to, texels.getInt32(from));
    }
  }
  return new Uint8Array(result.buffer);
}

/** The texels that each of `count` steps covers, from the first to just past the last. `end` may be below `start`. */
function spans(start: number, end: number, count: number): [number, number][] {
  const step = (end - start) / count;
  const reach = Math.max(Math.abs(step), 1) / 2;
  return Array.from({ length: count }, (_, index) => {
    const middle = start + (index + 0.5) * step;
    return [Math.round(middle - reach), Math.max(Math.round(middle + reach), Math.round(middle - reach) + 1)];
  });
}

/** Repeats texels to enlarge and averages them to shrink. The colour of a hole counts only where all is hole. */
export function scaled(picture: Picture, area: Area, width: number, height = width): Uint8Array {
  const [left, top, right, bottom] = area;
  if (right - left === width && bottom - top === height) return sampled(picture, area, width, height);
  const { texels } = picture;
  const result = new Uint8Array(width * height * 4);
  const columns = spans(left, right, width);
  let to = 0;
  for (const [firstRow, endRow] of spans(top, bottom, height)) {
    for (let column = 0; column < width; column++) {
      const { 0: firstColumn, 1: endColumn } = columns[column];
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      let weights = 0;
      for (let y = firstRow; y < endRow; y++) {
        for (let at = (y * picture.width + firstColumn) * 4; at < (y * picture.width + endColumn) * 4; at += 4) {
          const weight = texels[at + 3] + 1e-4;
          red += texels[at] * weight;
          green += texels[at + 1] * weight;
          blue += texels[at + 2] * weight;
          alpha += texels[at + 3];
          weights += weight;
        }
      }
      result[to++] = red / weights + 0.5;
      result[to++] = green / weights + 0.5;
      result[to++] = blue / weights + 0.5;
      result[to++] = alpha / ((endRow - firstRow) * (endColumn - firstColumn)) + 0.5;
    }
  }
  return result;
}

export function enlarged(texels: Uint8Array, side: number): Uint8Array {
  const picture = square(texels);
  return sampled(picture, wholeOf(picture), side);
}

/** Lays one texel over another, and returns the upper one's share of the result. */
export function blendTexel(under: Uint8Array, at: number, over: Uint8Array, from: number): number {
  const alpha = over[from + 3] + under[at + 3] * (1 - over[from + 3] / 255);
  const share = alpha > 0 ? over[from + 3] / alpha : 0;
  for (let channel = 0; channel < 3; channel++)
    under[at + channel] += (over[from + channel] - under[at + channel]) * share + 0.5;
  under[at + 3] = alpha + 0.5;
  return share;
}
