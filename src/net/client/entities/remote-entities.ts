import { vec3 } from 'gl-matrix';
import { createEntity, type Entity, PLAYER_KIND } from '../../../engine/entities/entity';
import type { EntityWorld, LiveEntity } from '../../../engine/entities/entity-world';
import { playerSize } from '../../../engine/physics/player-motion';
import {
  type EntityNews,
  FIRST_DETAILS,
  type Introduction,
  type WireDetails,
} from '../../../protocol/network/entity-messages';
import {
  eachRow,
  type MotionState,
  readExactRow,
  readShortRow,
  ROW_BYTES,
} from '../../../protocol/network/entity-rows';
import type { Presence } from '../../../protocol/network/players';
import { type Sample, Track } from './track';

interface Remote {
  entity: LiveEntity;
  track: Track<WireDetails>;
  /** The sample whose details the entity has. */
  shown?: Sample<WireDetails>;
}

/** Keeps a replica's entities as its server says they are, a little late and moving smoothly. */
export class RemoteEntities {
  private readonly bySlot = new Map<number, Remote>();
  private readonly byId = new Map<number, Remote>();
  /** Blocks that have landed, but are still shown on their way down. */
  private readonly landing = new Set<Remote>();
  /** From before a break. Each stays as it is until the server names it again, or has named all that there are. */
  private readonly doubtful = new Set<LiveEntity>();
  private presences = new Map<number, Presence>();
  private isComplete = false;

  constructor(private readonly entities: EntityWorld) {}

  /** Call for each connection, with who is there. */
  restart(others: Presence[]): void {
    const { entities } = this;
    this.presences = new Map(others.map((presence) => [presence.id, presence]));
    this.isComplete = false;
    for (const remotes of [this.bySlot, this.byId, this.landing]) remotes.clear();
    for (const entity of entities.byId.values()) {
      this.doubtful.add(entity);
      entity.velocity = [0, 0, 0];
      entities.markChanged(entity);
    }
    this.dropDoubtful();
    entities.dropUnusedModels();
  }

  /** Takes what a page still shows from a host that has died. Call `dropDoubtful` after it. */
  adopt(restored: Entity[]): void {
    for (const entity of restored)
      if (!this.entities.byId.has(entity.id)) this.doubtful.add(this.entities.add({ ...entity, saved: false }));
  }

  /** Removes those from before a break that are now known to have gone. */
  dropDoubtful(): void {
    for (const entity of this.doubtful)
      if (this.isComplete || (entity.player && !this.presences.has(entity.player.id))) this.remove(entity);
  }

  notePresence(presence: Presence): void {
    const { id, name, color } = presence;
    this.presences.set(id, presence);
    for (const entity of this.entities.byId.values())
      if (entity.player?.id === id) this.entities.setDetails(entity, { player: { ...entity.player, name, color } });
  }

  noteLeft(id: number): void {
    this.presences.delete(id);
    this.dropDoubtful();
  }

  receive(news: EntityNews, nowMs: number): void {
    const { bySlot, entities } = this;
    for (const slot of news.removed ?? []) {
      const remote = bySlot.get(slot) as Remote;
      bySlot.delete(slot);
      if (remote.entity.isFallingBlock) this.landing.add(remote);
      else this.remove(remote.entity);
    }
    for (const [name, definition] of news.models ?? []) entities.models.set(name, definition);
    const added = new Map(news.added?.map((introduction) => [introduction[0], introduction]));
    const details = new Map(news.details);
    const extend = (slot: number, read: (before: MotionState) => MotionState): void => {
      const { track } = bySlot.get(slot) as Remote;
      const { state, extra } = track.latest;
      track.add(read(state), details.has(slot) ? { ...extra, ...details.get(slot) } : extra, nowMs);
    };
    for (const [slot, row] of eachRow(news.exactRows, ROW_BYTES.exact)) {
      const introduction = added.get(slot);
      if (!introduction) extend(slot, () => readExactRow(row));
      else this.add(introduction, new Track(readExactRow(row), { ...FIRST_DETAILS, ...details.get(slot) }, nowMs));
    }
    for (const [slot, row] of eachRow(news.rows, ROW_BYTES.short)) extend(slot, (before) => readShortRow(row, before));
    if ((this.isComplete ||= news.isComplete === true)) this.dropDoubtful();
  }

  /** Moves everything on by about `stepMs`. */
  advance(nowMs: number, stepMs: number): void {
    for (const remote of this.byId.values()) {
      remote.track.advance(nowMs, stepMs);
      this.show(remote);
    }
    for (const { entity, track } of this.landing) if (track.isPlayedOut) this.remove(entity);
  }

  /** Gives a test of whether an entity shows all that has so far been heard of it. */
  whenShown(id: number): () => boolean {
    const track = this.byId.get(id)?.track;
    const timeMs = track?.latest.timeMs ?? 0;
    return () => !track || this.byId.get(id)?.track !== track || track.isPlayedOut || track.playheadMs >= timeMs;
  }

  /** Has the page told of an entity as if it were new, since it has been removed there and nowhere else. */
  renew(id: number): void {
    const { entities } = this;
    const remote = this.byId.get(id);
    if (!remote) return;
    entities.remove(remote.entity);
    remote.entity = entities.add(remote.entity);
  }

  private add(introduction: Introduction, track: Track<WireDetails>): void {
    const { entities } = this;
    const given = this.toEntity(introduction);
    const known = entities.byId.get(given.id);
    // A server that has been started again gives its ids out afresh.
    const isSame = known?.kind === given.kind && known.model === given.model && known.player?.id === given.player?.id;
    if (known && !isSame) this.remove(known);
    const entity = isSame ? Object.assign(known, { player: given.player }) : entities.add(given);
    const remote = { entity, track };
    this.doubtful.delete(entity);
    this.bySlot.set(introduction[0], remote);
    this.byId.set(entity.id, remote);
    this.show(remote);
  }

  private toEntity(introduction: Introduction): Entity {
    if (introduction.length !== 3) {
      const [, id, kind, model, size, isFallingBlock] = introduction;
      return createEntity({ id, kind, model, size, isFallingBlock, position: [0, 0, 0] });
    }
    const { id, name, color } = this.presences.get(introduction[2]) as Presence;
    const player = { id, name, color, isSneaking: false, held: '', swings: 0 };
    return createEntity({ id: introduction[1], kind: PLAYER_KIND, model: '', position: [0, 0, 0], player });
  }

  private remove(entity: LiveEntity): void {
    this.entities.remove(entity);
    this.doubtful.delete(entity);
    this.landing.delete(this.byId.get(entity.id) as Remote);
    this.byId.delete(entity.id);
  }

  private show(remote: Remote): void {
    const { entity, track, shown } = remote;
    const { current } = track;
    if (current === shown && track.isPlayedOut && current.state.isResting) return;
    const pose = track.pose();
    const isSame =
      current === shown &&
      vec3.exactEquals(pose.position, entity.position) &&
      vec3.exactEquals(pose.velocity, entity.velocity) &&
      track.isPlayedOut;
    if (isSame) return;
    const { onGround, fluid, isSneaking, swings } = current.state;
    this.entities.markChanged(Object.assign(entity, pose, { onGround, fluid }));
    remote.shown = current;
    if (current.extra === shown?.extra && isSneaking === shown.state.isSneaking && swings === shown.state.swings)
      return;
    const { held, ...details } = current.extra;
    const player = entity.player && { ...entity.player, held, isSneaking, swings };
    if (player) entity.size = playerSize(isSneaking);
    this.entities.setDetails(entity, { ...details, player });
  }
}
