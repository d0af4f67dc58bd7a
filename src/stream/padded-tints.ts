import { biomeNumbered } from '../engine/world/biomes';
import { colorAt } from '../engine/world/color-map';
import { PADDED_TINT_SAMPLES } from '../protocol/host-messages';
import { type Column, TINT_KINDS, TINT_SAMPLES } from '../engine/world/column';
import type { World } from '../engine/world/world';
import type { ColorMaps } from '../protocol/pack-messages';

/** A resource pack's colour for a sample, unless it has no map of that kind or the biome keeps its own colour. */
function mappedColor(
  { biomes }: Column,
  x: number,
  z: number,
  kind: 'grass' | 'foliage',
  maps?: ColorMaps,
): number | null {
  const map = maps?.[kind];
  const biome = biomeNumbered(biomes[(z * 4 + 2) * 16 + x * 4 + 2]);
  return map && biome[kind] === undefined ? colorAt(map, biome.temperature, biome.downfall) : null;
}

/** A column's tints with a border from its neighbours, which must be loaded. */
export function gatherTints(world: World, columnX: number, columnZ: number, maps?: ColorMaps): Uint8Array {
  const padded = new Uint8Array(TINT_KINDS * PADDED_TINT_SAMPLES * PADDED_TINT_SAMPLES * 4);
  for (let z = -1; z <= TINT_SAMPLES; z++) {
    for (let x = -1; x <= TINT_SAMPLES; x++) {
      const column = world.column(columnX + (x >> 2), columnZ + (z >> 2));
      for (let kind = 0; column && kind < TINT_KINDS; kind++) {
        const from = ((kind * TINT_SAMPLES + (z & 3)) * TINT_SAMPLES + (x & 3)) * 4;
        const to = ((kind * PADDED_TINT_SAMPLES + z + 1) * PADDED_TINT_SAMPLES + x + 1) * 4;
        for (let channel = 0; channel < 4; channel++) padded[to + channel] = column.tints[from + channel];
        const color = kind < 2 ? mappedColor(column, x & 3, z & 3, kind ? 'foliage' : 'grass', maps) : null;
        if (color !== null) padded.set([color >> 16, color >> 8, color], to);
      }
    }
  }
  return padded;
}
