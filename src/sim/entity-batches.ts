import type { Vec3 } from '../core/coordinates';
import { isSpawned } from '../engine/entities/entity';
import type { EntityWorld, LiveEntity } from '../engine/entities/entity-world';
import { type EntityBatch, Motion, SET_ROW_LENGTH } from '../protocol/entity-messages';

/**
 * A script that sets a velocity in every one of the page's ticks may miss one of the simulation's, since the two are not
 * in step. Friction waits this long, so that such a walk keeps an even pace.
 */
export const DRIVEN_TICKS = 2;

export interface AppliedBatch {
  /** The ticket of each entity that was spawned, by its id. */
  tickets: Map<number, number>;
  /** A saved entity has come, gone or been given new details. Mere motion, or another animation, can wait for the next regular save. */
  needsSaving: boolean;
}

export function applyBatch(entities: EntityWorld, batch: EntityBatch): AppliedBatch {
  const applied: AppliedBatch = { tickets: new Map(), needsSaving: false };
  // A batch is the work of scripts, which have no say over players.
  const find = (id: number): LiveEntity | undefined => {
    const entity = entities.byId.get(id);
    return entity?.player ? undefined : entity;
  };
  for (const [name, definition] of batch.models) entities.models.set(name, definition);
  if (batch.restored) {
    for (const entity of entities.byId.values()) if (isSpawned(entity)) entities.remove(entity);
    for (const entity of batch.restored) entities.add(entity);
  }
  for (const [ticket, entity] of batch.spawned) {
    applied.tickets.set(entities.add(entity).id, ticket);
    applied.needsSaving ||= entity.saved;
  }
  for (const [id, details] of batch.details) {
    const entity = find(id);
    if (!entity) continue;
    applied.needsSaving ||= entity.saved && (details.animation === entity.animation || details.data !== entity.data);
    entities.setDetails(entity, details);
  }
  for (let row = 0; row < batch.motion.length; row += SET_ROW_LENGTH) {
    const entity = find(batch.motion[row + Motion.id]);
    if (!entity) continue;
    setMotion(entity, batch.motion, row);
    entities.markChanged(entity);
  }
  for (const entity of batch.removed.map(find)) {
    if (!entity) continue;
    entities.remove(entity);
    applied.needsSaving ||= entity.saved;
  }
  return applied;
}

function setMotion(entity: LiveEntity, motion: Float64Array, row: number): void {
  const read = (field: number, kept: number): number =>
    Number.isNaN(motion[row + field]) ? kept : motion[row + field];
  const position = entity.position.map((at, axis) => read(Motion.position + axis, at)) as Vec3;
  if (position[1] !== entity.position[1]) entity.onGround = false;
  entity.position = position;
  entity.velocity = entity.velocity.map((speed, axis) => read(Motion.velocity + axis, speed)) as Vec3;
  entity.yaw = read(Motion.yaw, entity.yaw);
  entity.pitch = read(Motion.pitch, entity.pitch);
  entity.headYaw = read(Motion.headYaw, entity.headYaw);
  entity.scale = read(Motion.scale, entity.scale);
  if (!Number.isNaN(motion[row + Motion.velocity])) entity.drivenTicks = DRIVEN_TICKS;
}
