import type { Vec3 } from '../../core/coordinates';

/** One of Minecraft's mobs, item frames, paintings and the like, as a file holds it. It is never changed, only replaced. */
export interface MinecraftEntity {
  /** It need not be whole. Move it with `movedEntity`, since some of its tags say where it is too. */
  position: Vec3;
  /** As in `minecraft:item_frame`. */
  id: string;
  /** Of the Minecraft release that wrote it, since its tags differ from one to another. */
  dataVersion: number;
  /** The body of an NBT compound, with its end tag: all but `id` and `Pos`. Places in it count as `position` does. */
  nbt: Uint8Array;
}
