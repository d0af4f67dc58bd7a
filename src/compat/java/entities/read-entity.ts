import type { Vec3 } from '../../../core/coordinates';
import type { MinecraftEntity } from '../../../engine/world/minecraft-entity';
import type { Compound } from '../nbt/compound';
import { idIn } from '../stored-tags';

/** An entity as Minecraft stores it, where its `Pos` says. Null if it has no id or no position. */
export function toEntity(tag: Compound, dataVersion: number): MinecraftEntity | null {
  const [id, position] = [idIn(tag), tag.numbers('Pos', 3) as Vec3 | undefined];
  return id && position ? { position, id, dataVersion, nbt: tag.bodyWithout(['id', 'Id', 'Pos']) } : null;
}
