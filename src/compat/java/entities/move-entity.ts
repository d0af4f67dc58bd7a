// Besides `Pos`, an entity's tags name the block that it hangs on, its bed, its hive, and where its riders are.
import type { Vec3 } from '../../../core/coordinates';
import type { MinecraftEntity } from '../../../engine/world/minecraft-entity';
import { double, int, ints, readTree, type TagTree, writeTree } from '../nbt/tag-tree';

/** Cells that are stored as three ints, such as `TileX`, `TileY` and `TileZ`. */
const CELL_PREFIXES = ['Tile', 'Sleeping', 'HomePos', 'TravelPos', 'TreasurePos', 'Bound', 'A', 'AP'];
/** Cells that are stored as an int array, or as a compound of `X`, `Y` and `Z`. */
const CELL_NAMES =
  `block_pos sleeping_pos home_pos bound_pos anchor_pos leash Leash hive_pos HivePos flower_pos FlowerPos
  beam_target BeamTarget patrol_target PatrolTarget wander_target WanderTarget`.split(/\s+/);

/** An entity's tags, and those of all that ride on it. Before 1.9, the rider held what it rode. */
export function withRiders(tags: TagTree): TagTree[] {
  return [tags, ...[...tags.compounds('Passengers'), tags.compound('Riding') ?? []].flat().flatMap(withRiders)];
}

function moveParts(tags: TagTree | undefined, prefix: string, moveCell: (cell: Vec3) => Vec3): void {
  if (!tags?.has(`${prefix}X`)) return;
  const names = ['X', 'Y', 'Z'].map((axis) => prefix + axis);
  const cell = names.map((name) => tags.number(name));
  if (!cell.includes(undefined)) moveCell(cell as Vec3).forEach((at, axis) => tags.set(names[axis], int(at)));
}

/** Moves every place that one entity's tags name. `movePoint` is for those that need not be whole. */
export function movePlaces(tags: TagTree, movePoint: (point: Vec3) => Vec3): void {
  const moveCell = (cell: Vec3): Vec3 => movePoint(cell.map((at) => at + 0.5) as Vec3).map(Math.floor) as Vec3;
  const moveArray = (owner: TagTree | undefined, name: string): void => {
    const cell = owner?.numbers(name, 3);
    if (cell) owner?.set(name, ints(moveCell(cell as Vec3)));
  };
  const point = tags.numbers('Pos', 3);
  if (point) tags.set('Pos', movePoint(point as Vec3).map(double));
  for (const prefix of CELL_PREFIXES) moveParts(tags, prefix, moveCell);
  for (const name of CELL_NAMES) {
    if (!tags.has(name)) continue;
    moveArray(tags, name);
    moveParts(tags.compound(name), '', moveCell);
  }
  // A villager's bed, workplace and bell.
  const memories = tags.compound('Brain')?.compound('memories');
  for (const name of memories?.keys() ?? []) moveArray(memories?.compound(name)?.compound('value'), 'pos');
}

/** Changes the cell that it hangs in, if it names one. */
export function setAnchor(tags: TagTree, cell: Vec3): void {
  moveParts(tags, 'Tile', () => cell);
  if (tags.has('block_pos')) tags.set('block_pos', ints(cell));
}

/** Minecraft refuses an entity whose UUID it already has, and makes one up for an entity that has none. */
export function forgetUuid(tags: TagTree): void {
  for (const name of ['UUID', 'UUIDMost', 'UUIDLeast']) tags.delete(name);
}

/** A copy that stands a whole number of blocks away. It has no UUID, since it is another entity. */
export function movedEntity(entity: MinecraftEntity, offset: Vec3): MinecraftEntity {
  const move = (point: Vec3): Vec3 => point.map((at, axis) => at + offset[axis]) as Vec3;
  const tree = readTree(entity.nbt);
  for (const tags of withRiders(tree)) {
    movePlaces(tags, move);
    forgetUuid(tags);
  }
  return { ...entity, position: move(entity.position), nbt: writeTree(tree) };
}
