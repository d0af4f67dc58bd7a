import { InputError } from '../../../core/input-error';
import { blockNamedBy, createEntity, isSpawned, MAX_ENTITIES, modelName } from '../../../engine/entities/entity';
import type { EntityWorld, LiveEntity } from '../../../engine/entities/entity-world';
import type { WireBatch, WireChange, WireSpawn } from '../../../protocol/network/entity-messages';
import { hasRole } from '../../../protocol/network/players';
import { DRIVEN_TICKS } from '../../../sim/entity-batches';
import type { Member, Session } from '../member';
import { findFault } from './check-model';
import type { EntityFeed } from './entity-feed';

/** Of the entities that one player's pages have spawned and that are not saved. */
const MAX_UNSAVED = 500;
/** Of the JSON of all a world's models, and of all its entities' data. */
const MAX_MODELS_CHARACTERS = 16_000_000;
const MAX_DATA_CHARACTERS = 16_000_000;
/** Of answers that a congested connection has not been sent. */
const MAX_OPEN_SPAWNS = 4096;
/** Unsaved entities outlast their page's connection by this long, so that a short break does not take them. */
const GRACE_MS = 10_000;
/** A model outlasts its last entity by this long, since a client that has just seen it does not send it again. */
const MODEL_MS = 60_000;

/** Those of one batch, by name. One that is refused is not checked again for each spawn that has it. */
interface SentModels {
  models: Map<string, string>;
  refusals: Map<string, InputError>;
}

/** Does what the scripts of builders' pages ask of entities. */
export class PageScripts {
  /** What each session has spawned, by ticket. */
  private readonly spawns = new Map<Session, Map<number, LiveEntity>>();
  private readonly spawners = new WeakMap<LiveEntity, Session>();
  private readonly recentModels = new Map<string, { definition: string; usedAtMs: number }>();
  /** As they were at the last sweep, with what has been added since. */
  private readonly totals = { entities: 0, models: 0, data: 0 };

  constructor(private readonly entities: EntityWorld) {}

  spawnedBy(session: Session): Iterable<LiveEntity> {
    return this.spawns.get(session)?.values() ?? [];
  }

  isSpawnedBy(entity: LiveEntity, session: Session): boolean {
    return this.spawners.get(entity) === session;
  }

  serve(member: Member, feed: EntityFeed, batch: WireBatch, nowMs: number): void {
    const { entities } = this;
    const mayBuild = hasRole(member.presence.role, 'builder');
    if (feed.spawned.length > MAX_OPEN_SPAWNS) throw new InputError('it has too many spawns under way');
    feed.served++;
    const models = new Map(mayBuild ? batch.models.map((definition) => [modelName(definition), definition]) : []);
    const sent: SentModels = { models, refusals: new Map() };
    for (const spawn of batch.spawns) {
      try {
        if (!mayBuild) throw new InputError('Your link lets you visit this world, but not change it.', 'forbidden');
        const entity = this.spawns.get(member.session)?.get(spawn.ticket) ?? this.spawn(member, spawn, sent, nowMs);
        feed.touched.add(entity);
        feed.spawned.push([spawn.ticket, entity.id]);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        feed.spawned.push([spawn.ticket, { message: error.message, code: error.code }]);
      }
    }
    // Players are moved by their own pages, and falling blocks by the rules that keep them in step with the blocks.
    const find = (id: number): LiveEntity | undefined => {
      const entity = entities.byId.get(id);
      return mayBuild && entity && isSpawned(entity) ? entity : undefined;
    };
    for (const change of batch.changes) {
      const entity = find(change.id);
      if (!entity) continue;
      this.change(entity, change);
      feed.touched.add(entity);
    }
    for (const entity of batch.removed.map(find)) {
      if (!entity || !this.isLive(entity)) continue;
      entities.remove(entity);
      feed.touched.delete(entity);
      this.totals.entities--;
    }
    for (const entity of feed.touched) if (!this.isLive(entity)) feed.touched.delete(entity);
  }

  /** A page that has been loaded again will spawn its entities afresh. */
  noteJoined({ session: joined }: Member): void {
    for (const session of this.spawns.keys())
      if (!session.member && session.lane.player === joined.lane.player) this.forget(session);
  }

  /** Call about once a second. */
  sweep(nowMs: number): void {
    const { entities, recentModels, totals } = this;
    for (const [session, spawns] of this.spawns) {
      if (!session.member && nowMs - session.leftAtMs > GRACE_MS) this.forget(session);
      else for (const [ticket, entity] of spawns) if (!this.isLive(entity)) spawns.delete(ticket);
    }
    entities.dropUnusedModels();
    for (const [name, definition] of entities.models) recentModels.set(name, { definition, usedAtMs: nowMs });
    Object.assign(totals, { entities: 0, models: 0, data: 0 });
    for (const [name, { definition, usedAtMs }] of recentModels) {
      if (nowMs - usedAtMs > MODEL_MS) recentModels.delete(name);
      else totals.models += definition.length;
    }
    for (const entity of entities.byId.values()) {
      totals.entities += Number(isSpawned(entity));
      totals.data += entity.data.length;
    }
  }

  private isLive(entity: LiveEntity): boolean {
    return this.entities.byId.get(entity.id) === entity;
  }

  private forget(session: Session): void {
    for (const entity of this.spawnedBy(session))
      if (!entity.saved && this.isLive(entity)) this.entities.remove(entity);
    this.spawns.delete(session);
  }

  private countUnsaved(player: number): number {
    let count = 0;
    for (const [{ lane }, spawns] of this.spawns)
      if (lane.player === player)
        for (const entity of spawns.values()) count += Number(!entity.saved && this.isLive(entity));
    return count;
  }

  private spawn({ session, player }: Member, spawn: WireSpawn, sent: SentModels, nowMs: number): LiveEntity {
    const { entities, totals } = this;
    const { ticket, east, up, south, ...given } = spawn;
    if (totals.entities >= MAX_ENTITIES)
      throw new InputError(`a world may have ${MAX_ENTITIES.toLocaleString('en')} entities; remove some first`);
    if (!given.saved && this.countUnsaved(player.id) >= MAX_UNSAVED)
      throw new InputError(`a player may have ${MAX_UNSAVED} unsaved entities in a shared world; remove some first`);
    if (totals.data + given.data.length > MAX_DATA_CHARACTERS)
      throw new InputError("this world has no room for more entities' data; remove some first");
    if (blockNamedBy(given.model) === null) entities.models.set(given.model, this.findModel(given.model, sent, nowMs));
    const entity = entities.add(createEntity({ ...given, velocity: [east, up, south] }));
    totals.entities++;
    totals.data += given.data.length;
    this.spawns.set(session, (this.spawns.get(session) ?? new Map<number, LiveEntity>()).set(ticket, entity));
    this.spawners.set(entity, session);
    return entity;
  }

  private findModel(name: string, { models, refusals }: SentModels, nowMs: number): string {
    const known = this.recentModels.get(name)?.definition ?? this.entities.models.get(name);
    const definition = known ?? models.get(name);
    if (definition === undefined) throw new InputError('the server no longer has that model; try again', 'network');
    if (known === undefined) {
      if (this.totals.models + definition.length > MAX_MODELS_CHARACTERS)
        throw new InputError('this world has no room for more models; remove some entities first');
      const refusal = refusals.get(name) ?? findFault(definition);
      if (refusal) {
        refusals.set(name, refusal);
        throw refusal;
      }
      this.totals.models += definition.length;
    }
    this.recentModels.set(name, { definition, usedAtMs: nowMs });
    return definition;
  }

  private change(entity: LiveEntity, change: WireChange): void {
    const { entities, totals } = this;
    const { east, up, south, data = entity.data, ...rest } = change;
    const growth = data.length - entity.data.length;
    if (growth > 0 && totals.data + growth > MAX_DATA_CHARACTERS) return;
    totals.data += growth;
    const { velocity, position } = entity;
    if (rest.position && rest.position[1] !== position[1]) entity.onGround = false;
    if (east !== undefined) entity.drivenTicks = DRIVEN_TICKS;
    entity.velocity = [east ?? velocity[0], up ?? velocity[1], south ?? velocity[2]];
    entities.setDetails(Object.assign(entity, rest), { data });
  }
}
