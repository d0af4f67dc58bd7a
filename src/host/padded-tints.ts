import { PADDED_TINT_SAMPLES } from '../protocol/host-messages';
import { TINT_KINDS, TINT_SAMPLES } from '../world/column';
import type { World } from '../world/world';

/** A column's tints with a border from its neighbours, which must be loaded. */
export function gatherTints(world: World, columnX: number, columnZ: number): Uint8Array {
  const padded = new Uint8Array(TINT_KINDS * PADDED_TINT_SAMPLES * PADDED_TINT_SAMPLES * 4);
  for (let z = -1; z <= TINT_SAMPLES; z++) {
    for (let x = -1; x <= TINT_SAMPLES; x++) {
      const tints = world.column(columnX + (x >> 2), columnZ + (z >> 2))?.tints;
      for (let kind = 0; tints && kind < TINT_KINDS; kind++) {
        const from = ((kind * TINT_SAMPLES + (z & 3)) * TINT_SAMPLES + (x & 3)) * 4;
        const to = ((kind * PADDED_TINT_SAMPLES + z + 1) * PADDED_TINT_SAMPLES + x + 1) * 4;
        for (let channel = 0; channel < 4; channel++) padded[to + channel] = tints[from + channel];
      }
    }
  }
  return padded;
}
