const ALPHA_CUTOFF = 128;

/** Light adds in linear space. A gamma of 2 is near enough to sRGB's for averaging. */
function averageColor(texels: Uint8Array, sources: number[], channel: number, weights: number[]): number {
  const total = weights.reduce((sum, weight) => sum + weight);
  return Math.sqrt(
    sources.reduce((sum, source, index) => sum + texels[source + channel] ** 2 * weights[index], 0) / total,
  );
}

/** Half the size. As `kind` "color", each texel counts by its alpha, so that holes do not darken what is round them. */
export function halve(texels: Uint8Array, kind: 'color' | 'data'): Uint8Array {
  const size = Math.sqrt(texels.length / 4);
  const half = new Uint8Array(texels.length / 4);
  for (let to = 0; to < half.length; to += 4) {
    const corner = (Math.floor(to / (size * 2)) * 2 * size + ((to / 4) % (size / 2)) * 2) * 4;
    const sources = [corner, corner + 4, corner + size * 4, corner + size * 4 + 4];
    const weights = sources.map((source) => texels[source + 3] + 0.01);
    for (let channel = 0; channel < 4; channel++) {
      const isColor = kind === 'color' && channel < 3;
      half[to + channel] = Math.round(
        isColor
          ? averageColor(texels, sources, channel, weights)
          : sources.reduce((sum, source) => sum + texels[source + channel], 0) / 4,
      );
    }
  }
  return half;
}

/** The share of texels that pass the alpha test. */
export function coverage(texels: Uint8Array): number {
  return texels.filter((value, index) => index % 4 === 3 && value >= ALPHA_CUTOFF).length / (texels.length / 4);
}

/** Makes the most opaque texels solid and the rest clear, to cover at least `share`. Plain averaging thins leaves. */
export function withCoverage(texels: Uint8Array, share: number): Uint8Array {
  const count = texels.length / 4;
  const byOpacity = Array.from({ length: count }, (_, texel) => texel * 4 + 3).sort((a, b) => texels[b] - texels[a]);
  const result = texels.slice();
  byOpacity.forEach((alpha, rank) => (result[alpha] = rank < share * count ? 255 : 0));
  return result;
}

/** Gives each hole the values of the nearest solid texel, so that filtering across its edge leaves no fringe. */
export function fillHoles(values: Uint8Array, color: Uint8Array, channels: number): Uint8Array {
  const size = Math.sqrt(color.length / 4);
  const filled = values.slice();
  const done = Array.from({ length: size * size }, (_, texel) => color[texel * 4 + 3] > 0);
  const frontier = done.flatMap((isDone, texel) => (isDone ? texel : []));
  if (frontier.length === done.length) return filled;
  for (const texel of frontier) {
    const x = texel % size;
    for (const next of [x > 0 ? texel - 1 : -1, x < size - 1 ? texel + 1 : -1, texel - size, texel + size]) {
      if (done[next] !== false) continue;
      done[next] = true;
      filled.copyWithin(next * 4, texel * 4, texel * 4 + channels);
      frontier.push(next);
    }
  }
  return filled;
}

/** Every level, from the texture itself down to one texel. */
export function mipChain(texels: Uint8Array, kind: 'color' | 'data'): Uint8Array[] {
  const levels = [texels];
  while (levels[levels.length - 1].length > 4) levels.push(halve(levels[levels.length - 1], kind));
  const isCutout = kind === 'color' && texels.every((value, index) => index % 4 < 3 || value === 0 || value === 255);
  const share = isCutout ? coverage(texels) : 1;
  return share < 1 ? levels.map((level) => withCoverage(level, share)) : levels;
}
