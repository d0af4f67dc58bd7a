import type { Vec3 } from '../../core/coordinates';
import { areSameBytes } from '../../core/equal';

/** What Minecraft keeps beside a block: a sign's text, a chest's items. It is never changed, only replaced. */
export interface BlockEntity {
  position: Vec3;
  /** As in `minecraft:sign`. */
  id: string;
  /** Of the Minecraft release that wrote it, since its tags differ from one to another. */
  dataVersion: number;
  /** The body of an NBT compound, with its end tag: all but the position and the id. */
  nbt: Uint8Array;
}

export function isSameBlockEntity(a: BlockEntity | null | undefined, b: BlockEntity | null | undefined): boolean {
  if (!a || !b) return !a && !b;
  return a.id === b.id && a.dataVersion === b.dataVersion && (a.nbt === b.nbt || areSameBytes(a.nbt, b.nbt));
}
