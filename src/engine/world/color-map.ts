function share(value: number): number {
  // Minecraft holds a climate in single precision, which decides the texel at some round values.
  return Math.min(Math.max(Math.fround(value), 0), 1);
}

/** A biome's colour, as 0xrrggbb, from a 256×256 RGBA map. Hot is to the left and wet is at the top. */
export function colorAt(map: Uint8Array, temperature: number, downfall: number): number {
  const warmth = share(temperature);
  const wetness = share(downfall) * warmth;
  const at = (Math.floor((1 - wetness) * 255) * 256 + Math.floor((1 - warmth) * 255)) * 4;
  return (map[at] << 16) | (map[at + 1] << 8) | map[at + 2];
}
