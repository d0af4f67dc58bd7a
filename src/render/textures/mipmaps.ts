export const ALPHA_CUTOFF = 128;

function weightAt(texels: Uint8Array, at: number): number {
  return texels[at + 3] + 0.01;
}

/** Light adds in linear space. A gamma of 2 is near enough to sRGB's for averaging. */
function lightAt(texels: Uint8Array, at: number, channel: number): number {
  return texels[at + channel] * texels[at + channel] * weightAt(texels, at);
}

/** Half the size. As `kind` "color", each texel counts by its alpha, so that holes do not darken what is round them. */
export function halve(texels: Uint8Array, kind: 'color' | 'data'): Uint8Array {
  const row = Math.sqrt(texels.length / 4) * 4;
  const half = new Uint8Array(texels.length / 4);
  for (let top = 0, to = 0; top < texels.length; top += row * 2) {
    for (let a = top; a < top + row; a += 8, to += 4) {
      const b = a + 4;
      const c = a + row;
      const d = c + 4;
      for (let channel = kind === 'color' ? 3 : 0; channel < 4; channel++)
        half[to + channel] =
          (texels[a + channel] + texels[b + channel] + texels[c + channel] + texels[d + channel] + 2) >> 2;
      if (kind === 'data') continue;
      const weights = weightAt(texels, a) + weightAt(texels, b) + weightAt(texels, c) + weightAt(texels, d);
      for (let channel = 0; channel < 3; channel++) {
        const light =
          lightAt(texels, a, channel) +
          lightAt(texels, b, channel) +
          lightAt(texels, c, channel) +
          lightAt(texels, d, channel);
        half[to + channel] = Math.round(Math.sqrt(light / weights));
      }
    }
  }
  return half;
}

function countAlphas(texels: Uint8Array): Int32Array {
  const counts = new Int32Array(256);
  for (let at = 3; at < texels.length; at += 4) counts[texels[at]]++;
  return counts;
}

/** The share of texels that pass the alpha test. */
export function coverage(texels: Uint8Array): number {
  return (
    countAlphas(texels)
      .subarray(ALPHA_CUTOFF)
      .reduce((sum, count) => sum + count) /
    (texels.length / 4)
  );
}

/** Makes the most opaque texels solid and the rest clear, to cover at least `share`. Plain averaging thins leaves. */
export function withCoverage(texels: Uint8Array, share: number): Uint8Array {
  const counts = countAlphas(texels);
  let wanted = Math.ceil((share * texels.length) / 4);
  let faintest = 255;
  while (wanted > counts[faintest]) wanted -= counts[faintest--];
  const result = texels.slice();
  for (let at = 3; at < texels.length; at += 4)
    result[at] = texels[at] > faintest || (texels[at] === faintest && wanted-- > 0) ? 255 : 0;
  return result;
}

/** Gives each hole the values of the nearest solid texel, so that filtering across its edge leaves no fringe. */
export function fillHoles(values: Uint8Array, color: Uint8Array, channels: number): Uint8Array {
  if (countAlphas(color)[0] === 0) return values;
  const size = Math.sqrt(color.length / 4);
  const isHole = new Uint8Array(size * size);
  const frontier: number[] = [];
  for (let texel = 0; texel < isHole.length; texel++) {
    if (color[texel * 4 + 3] === 0) isHole[texel] = 1;
    else frontier.push(texel);
  }
  const filled = values.slice();
  const spread = (from: number, to: number): void => {
    if (!isHole[to]) return;
    isHole[to] = 0;
    for (let channel = 0; channel < channels; channel++) filled[to * 4 + channel] = filled[from * 4 + channel];
    frontier.push(to);
  };
  for (const texel of frontier) {
    if (texel % size > 0) spread(texel, texel - 1);
    if (texel % size < size - 1) spread(texel, texel + 1);
    if (texel >= size) spread(texel, texel - size);
    if (texel < isHole.length - size) spread(texel, texel + size);
  }
  return filled;
}

/** Every level, from the texture itself down to one texel. */
export function mipChain(texels: Uint8Array, kind: 'color' | 'data'): Uint8Array[] {
  const levels = [texels];
  while (levels[levels.length - 1].length > 4) levels.push(halve(levels[levels.length - 1], kind));
  if (kind === 'data') return levels;
  const counts = countAlphas(texels);
  const isCutout = counts[0] > 0 && counts[0] + counts[255] === texels.length / 4;
  // The texture itself has that coverage already.
  const share = counts[255] / (texels.length / 4);
  return isCutout ? levels.map((level) => (level === texels ? level : withCoverage(level, share))) : levels;
}

/** Repeats or skips texels. */
export function resized(texels: Uint8Array, size: number): Uint8Array {
  const ownSize = Math.sqrt(texels.length / 4);
  if (ownSize === size) return texels;
  const from = new Uint32Array(texels.slice().buffer);
  const to = new Uint32Array(size * size);
  const source = (place: number): number => Math.floor(((place + 0.5) * ownSize) / size);
  for (let y = 0; y < size; y++)
    for (let x = 0; x < size; x++) to[y * size + x] = from[source(y) * ownSize + source(x)];
  return new Uint8Array(to.buffer);
}
