// A schematic gives each entity a position of its own, but mostly leaves the world's coordinates in its tags.
import type { Vec3 } from '../../../core/coordinates';
import type { MinecraftEntity } from '../../../engine/world/minecraft-entity';
import { double, readTree, writeTree } from '../nbt/tag-tree';
import { anchorIn, Hanging } from './hanging';
import { movePlaces, withRiders } from './move-entity';

/** No rider sits further than this from what it rides, along any axis. */
const MAX_RIDER_DISTANCE = 16;

/** An entity whose `position` is in a build, and whose tags are as its file has them. */
export interface StoredEntity extends MinecraftEntity {
  /** What to add to the places in its tags, if they do not tell for themselves. */
  shift: Vec3;
}

const between = (from: number[], to: number[]): Vec3 => to.map((at, axis) => Math.round(at - from[axis])) as Vec3;

/** Makes the places in its tags count as its position does. */
export function placeEntity(
  { position, id, nbt, shift: usualShift }: StoredEntity,
  dataVersion: number,
): MinecraftEntity {
  const tree = readTree(nbt);
  const ownPosition = tree.numbers('Pos', 3);
  tree.delete('Pos');
  const [hanging, anchor] = [Hanging.of(tree, id, dataVersion), anchorIn(tree)];
  // WorldEdit gives what hangs the corner of its cell for a position.
  const isCorner = position.every(Number.isInteger);
  const cell = hanging && !isCorner ? hanging.cellAround(position) : (position.map(Math.floor) as Vec3);
  const shift = anchor ? between(anchor, cell) : ownPosition ? between(ownPosition, position) : usualShift;
  for (const tags of withRiders(tree)) {
    movePlaces(tags, (point) => point.map((at, axis) => at + shift[axis]) as Vec3);
    if (tags.numbers('Pos', 3)?.some((at, axis) => Math.abs(at - position[axis]) > MAX_RIDER_DISTANCE))
      tags.set('Pos', position.map(double));
  }
  const middle = hanging?.middleIn(cell) ?? (position.map((at) => at + 0.5) as Vec3);
  return { position: anchor && isCorner ? middle : position, id, dataVersion, nbt: writeTree(tree) };
}
