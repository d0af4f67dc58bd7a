import { toSection } from '../core/coordinates';
import { IS_OPAQUE, KNOWN_STATE } from '../engine/blocks/state-tables';
import { detailsOf } from '../engine/entities/entity';
import type { LiveEntity } from '../engine/entities/entity-world';
import { toFallingBlock } from '../engine/rules/falling-blocks';
import {
  type EntityBatch,
  type EntityUpdate,
  Motion,
  OUT_OF_VIEW,
  SET_ROW_LENGTH,
  type SpawnRefusal,
  UPDATE_ROW_LENGTH,
} from '../protocol/entity-messages';
import type { SendToPage } from '../protocol/host-messages';
import type { Simulation } from '../sim/simulation';
import { isNear, type Viewer } from '../sim/viewer';
import { ViewerPlayer } from '../sim/viewer-player';

/** What a viewer was last told of an entity. */
interface Sent {
  revision: number;
  light: number;
}

/** Tells one viewer of every entity but its own player, and then only of those that have changed. */
export class EntityStream {
  readonly player: ViewerPlayer;
  isPaused = false;
  /** Of the viewer's last batch that has been applied. Nothing is sent before its first. */
  sequence = 0;
  private readonly sent = new Map<LiveEntity, Sent>();

  constructor(
    private readonly simulation: Simulation,
    private readonly viewer: Viewer,
    private readonly send: SendToPage,
  ) {
    this.player = new ViewerPlayer(simulation.entities);
  }

  receive(batch: EntityBatch): void {
    const upToDate = this.upToDateIn(batch);
    const tickets = this.simulation.changeEntities(batch);
    // The viewer need not be told what it has set itself.
    for (const entity of upToDate) (this.sent.get(entity) as Sent).revision = entity.revision;
    this.noteRestored(batch.restored ?? []);
    const isFirst = this.sequence === 0;
    this.sequence = batch.sequence;
    this.isPaused = batch.isPaused === true;
    if (isFirst || tickets.size > 0) this.sendChanges(tickets);
  }

  /** The viewer still has these from a host that has died. */
  noteRestored(restored: Pick<LiveEntity, 'id'>[]): void {
    for (const { id } of restored)
      this.sent.set(this.simulation.entities.byId.get(id) as LiveEntity, { revision: -1, light: OUT_OF_VIEW });
  }

  sendChanges(tickets = new Map<number, number>(), refusals?: Map<number, SpawnRefusal>): void {
    const { sent, sequence } = this;
    const { byId, models } = this.simulation.entities;
    if (sequence === 0 || (sent.size + byId.size === 0 && !refusals)) return;
    const update: Omit<EntityUpdate, 'motion'> = {
      sequence,
      tickets,
      refusals,
      models: new Map(),
      added: [],
      blockStates: new Map(),
      details: new Map(),
      removed: [],
    };
    for (const entity of sent.keys()) {
      if (byId.get(entity.id) === entity) continue;
      sent.delete(entity);
      update.removed.push(entity.id);
    }
    const changed: LiveEntity[] = [];
    for (const entity of byId.values()) {
      if (entity === this.player.entity) continue;
      const { revision } = entity;
      const light = this.lightOn(entity);
      const last = sent.get(entity);
      if (last?.revision === revision && last.light === light) continue;
      sent.set(entity, { revision, light });
      changed.push(entity);
      if (!last) {
        update.added.push(entity);
        if (entity.isFallingBlock) update.blockStates.set(entity.model, KNOWN_STATE[toFallingBlock(entity).state]);
        if (models.has(entity.model)) update.models.set(entity.model, models.get(entity.model) as string);
      } else if (entity.detailsRevision > last.revision) update.details.set(entity.id, detailsOf(entity));
    }
    if (changed.length + update.removed.length === 0 && !refusals) return;
    const motion = this.pack(changed);
    this.send({ type: 'entitiesChanged', update: { ...update, motion } }, [motion.buffer]);
  }

  /**
   * The entities that the batch moves and whose latest state the viewer already has. Those on the ground are left out,
   * since a move may lift one off it, which the viewer must be told.
   */
  private upToDateIn({ motion }: EntityBatch): LiveEntity[] {
    const found: LiveEntity[] = [];
    for (let row = 0; row < motion.length; row += SET_ROW_LENGTH) {
      const entity = this.simulation.entities.byId.get(motion[row + Motion.id]);
      if (entity && !entity.onGround && this.sent.get(entity)?.revision === entity.revision) found.push(entity);
    }
    return found;
  }

  private pack(entities: LiveEntity[]): Float64Array<ArrayBuffer> {
    const motion = new Float64Array(entities.length * UPDATE_ROW_LENGTH);
    entities.forEach((entity, index) => {
      const row = index * UPDATE_ROW_LENGTH;
      motion[row + Motion.id] = entity.id;
      motion.set(entity.position, row + Motion.position);
      motion.set(entity.velocity, row + Motion.velocity);
      motion[row + Motion.yaw] = entity.yaw;
      motion[row + Motion.scale] = entity.scale;
      motion[row + Motion.light] = (this.sent.get(entity) as Sent).light;
      motion[row + Motion.onGround] = Number(entity.onGround);
      motion[row + Motion.fluid] = entity.fluid;
      motion[row + Motion.pitch] = entity.pitch;
      motion[row + Motion.headYaw] = entity.headYaw;
    });
    return motion;
  }

  /** The light at its middle. It is found here, since the page has the light of only the nearest columns. */
  private lightOn({ position, size, scale }: LiveEntity): number {
    const { world } = this.simulation;
    const { viewpoint } = this.viewer;
    const column = { x: toSection(position[0]), z: toSection(position[2]) };
    if (!viewpoint || !isNear(viewpoint, column, 0) || !world.has(column.x, column.z)) return OUT_OF_VIEW;
    const [x, y, z] = [position[0], position[1] + (size[1] * scale) / 2, position[2]].map(Math.floor);
    // Inside a block it is dark, but what sticks out of the ground is not.
    return world.getLight(x, y + (IS_OPAQUE[world.getBlock(x, y, z)] ?? 0), z);
  }
}
