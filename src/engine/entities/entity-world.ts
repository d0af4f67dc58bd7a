import { columnKey, toSection } from '../../core/coordinates';
import type { Entity, EntityDetails } from './entity';

/** An entity in a world, with what the world keeps track of. */
export interface LiveEntity extends Entity {
  /** The `columnKey` of the column that it stands in. */
  column: number;
  /** Counts its changes. */
  revision: number;
  /** The revision at which its `EntityDetails` last changed. */
  detailsRevision: number;
  /** Friction leaves it alone for this many more ticks. */
  drivenTicks: number;
}

const NONE: ReadonlySet<LiveEntity> = new Set();

function columnOf({ position }: Entity): number {
  return columnKey(toSection(position[0]), toSection(position[2]));
}

/** All of a world's entities, whether or not their columns are loaded. Every collection is in the order of arrival. */
export class EntityWorld {
  readonly byId = new Map<number, LiveEntity>();
  readonly fallingBlocks = new Set<LiveEntity>();
  /** The definitions of saved or shared entities' models, as JSON, by name. One that no entity has may be dropped. */
  readonly models = new Map<string, string>();
  /** The columns whose saved entities have changed. Whoever saves them empties it. */
  readonly unsavedColumns = new Set<number>();
  private readonly byColumn = new Map<number, Set<LiveEntity>>();
  private lastId = 0;

  /** It keeps its id if it has one that is free, and is given one otherwise. */
  add(given: Entity): LiveEntity {
    const id = given.id > 0 && !this.byId.has(given.id) ? given.id : this.lastId + 1;
    this.lastId = Math.max(this.lastId, id);
    const entity = { ...given, id, column: columnOf(given), revision: 0, detailsRevision: 0, drivenTicks: 0 };
    this.byId.set(id, entity);
    if (entity.isFallingBlock) this.fallingBlocks.add(entity);
    this.enterColumn(entity);
    return entity;
  }

  remove(entity: LiveEntity): void {
    this.byId.delete(entity.id);
    this.fallingBlocks.delete(entity);
    this.leaveColumn(entity);
  }

  /** Call after changing an entity. */
  markChanged(entity: LiveEntity): void {
    entity.revision++;
    if (entity.saved) this.unsavedColumns.add(entity.column);
    if (columnOf(entity) === entity.column) return;
    this.leaveColumn(entity);
    entity.column = columnOf(entity);
    this.enterColumn(entity);
  }

  setDetails(entity: LiveEntity, details: Partial<EntityDetails>): void {
    this.markChanged(Object.assign(entity, details));
    entity.detailsRevision = entity.revision;
  }

  dropUnusedModels(): void {
    const unused = new Set(this.models.keys());
    for (const { model } of this.byId.values()) unused.delete(model);
    for (const name of unused) this.models.delete(name);
  }

  /** Takes a `columnKey`. */
  inColumn(column: number): ReadonlySet<LiveEntity> {
    return this.byColumn.get(column) ?? NONE;
  }

  private enterColumn(entity: LiveEntity): void {
    this.byColumn.set(entity.column, (this.byColumn.get(entity.column) ?? new Set<LiveEntity>()).add(entity));
    if (entity.saved) this.unsavedColumns.add(entity.column);
  }

  private leaveColumn(entity: LiveEntity): void {
    const neighbours = this.byColumn.get(entity.column);
    neighbours?.delete(entity);
    if (neighbours?.size === 0) this.byColumn.delete(entity.column);
    if (entity.saved) this.unsavedColumns.add(entity.column);
  }
}
