import type { ErrorCode } from '../../api/errors';
import type { Vec3 } from '../../core/coordinates';
import { Emitter } from '../../core/emitter';
import { CodedError, InputError, messageOf } from '../../core/input-error';
import { memoize } from '../../core/memoize';
import { blockNamedBy, detailsOf, type Entity, isSpawned, MAX_ENTITIES } from '../../engine/entities/entity';
import { blockModel, type CompiledModel } from '../../engine/entities/model';
import { TICKS_PER_SECOND } from '../../engine/physics/player-motion';
import { distanceToBody } from '../../engine/physics/raycast';
import {
  type EntityBatch,
  type EntityUpdate,
  Motion,
  type PlayerReport,
  SET_ROW_LENGTH,
  UPDATE_ROW_LENGTH,
} from '../../protocol/entity-messages';
import { EntityInstance } from '../../render/entities/entity-instance';
import type { HostClient } from '../world/host-client';
import type { NearbyWorld } from '../world/nearby-world';
import type { Timing } from './glide';
import type { OtherPlayer } from './other-player';
import { type EntityChanges, type EntityScene, Replica, writeTint } from './replica';

/** Longer than a tick, so that an entity is still on its way when an update comes a frame late. */
const UPDATE_GLIDE_SECONDS = 1.35 / TICKS_PER_SECOND;

const arrangePlayer = (player: OtherPlayer | null): void => player?.arrange();

/** An entity that is yet to be given its id. */
export interface Newcomer {
  entity: Entity;
  model: CompiledModel;
  /** Its model's JSON, if it is to be saved or shared with one. */
  definition?: string;
}

interface Spawn extends Newcomer {
  resolve(replica: Replica): void;
  reject(error: Error): void;
}

/**
 * The page's copies of a world's entities. It shows them smoothly between the simulation's ticks, and sends all that
 * scripts do to them in one task as one batch. It is also what a new host gets them from, if the old one dies.
 */
export class EntityStore {
  readonly byId = new Map<number, Replica>();
  /** The other viewers' players. Each has null until the code that draws it has loaded. */
  readonly players = new Map<Replica, OtherPlayer | null>();
  /** `modelFailed` says that an entity's model could not be had, so that it is not drawn. */
  readonly events = new Emitter<{ modelFailed: CodedError; playerJoin: Replica; playerLeave: Replica }>();
  /** Those for which it holds are neither drawn nor clicked. */
  hides?: (replica: Replica) => boolean;
  /** By ticket. */
  private readonly spawns = new Map<number, Spawn>();
  private readonly loadingModels = new Set<Promise<unknown>>();
  private readonly timing: Timing = { startSeconds: 0, seconds: UPDATE_GLIDE_SECONDS };
  private lastTicket = 0;
  private spawnedCount = 0;
  /** What the host was last told of the page's own player, as JSON. */
  private lastReport = '';
  private hasHeardFromHost = false;
  private isPaused = false;
  private closedBy: Error | null = null;

  /** What the next batch will hold, and its sequence. */
  private sequence = 1;
  /** Never shortened, since growing it again in every frame would make garbage. */
  private readonly changed: (Replica | null)[] = [];
  private changedCount = 0;
  private removed: number[] = [];
  private lastTicketSent = 0;
  private isBatchDue = false;

  constructor(
    private readonly host: Pick<HostClient, 'tell' | 'events' | 'blockScope' | 'isShared'>,
    private readonly scene: EntityScene,
    private readonly nearby: NearbyWorld,
  ) {
    host.events.on('update', (message) => message.type === 'entitiesChanged' && this.receive(message.update));
    host.events.on('replaced', () => this.restore());
    host.events.on('failed', (error) => this.close(error));
    this.sendBatch();
  }

  /** The scene's clock. */
  get seconds(): number {
    return this.scene.animationSeconds;
  }

  spawn(newcomer: Newcomer): Promise<Replica> {
    return new Promise((resolve, reject) => {
      if (this.closedBy) throw this.closedBy;
      if (this.spawnedCount + this.spawns.size >= MAX_ENTITIES)
        throw new InputError(`a world may have ${MAX_ENTITIES.toLocaleString('en')} entities; remove some first`);
      this.spawns.set(++this.lastTicket, { ...newcomer, resolve, reject });
      this.scheduleBatch();
    });
  }

  set(replica: Replica, changes: EntityChanges, timing: Timing): void {
    if (replica.isRemoved || replica.entity.player) return;
    replica.set(changes, this.sequence, timing);
    if (replica.lastSetIn === this.sequence) return;
    replica.lastSetIn = this.sequence;
    this.changed[this.changedCount++] = replica;
    this.scheduleBatch();
  }

  remove(replica: Replica): void {
    if (replica.isRemoved || replica.entity.player) return;
    this.forget(replica);
    this.removed.push(replica.entity.id);
    this.scheduleBatch();
  }

  /** Call in every tick. The host is told only of a change. */
  reportPlayer(report: PlayerReport, atMs: number): void {
    const json = JSON.stringify(report);
    if (json !== this.lastReport && !this.closedBy) this.host.tell({ type: 'movePlayer', report, atMs });
    this.lastReport = json;
  }

  /** Paused entities keep their velocities, but do not move by them. */
  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.scheduleBatch();
  }

  /** Call before each frame is drawn. */
  arrange(): void {
    this.byId.forEach(this.arrangeOne);
    this.players.forEach(arrangePlayer);
  }

  /** The nearest entity that a ray meets within `reach`, as it was last drawn. Falling blocks let it through. */
  pick(origin: Vec3, direction: Vec3, reach: number): Replica | null {
    let nearest: Replica | null = null;
    for (const replica of this.byId.values()) {
      const { instance, entity } = replica;
      if (!instance || entity.isFallingBlock || this.hides?.(replica)) continue;
      const distance = distanceToBody(instance, entity.size, origin, direction, reach);
      if (distance >= reach) continue;
      nearest = replica;
      reach = distance;
    }
    return nearest;
  }

  /** Resolves once every entity's model has loaded, or has failed to. */
  async modelsLoaded(): Promise<void> {
    await Promise.all(this.loadingModels);
  }

  close(cause = new CodedError('The world was closed.', 'destroyed')): void {
    this.closedBy ??= cause;
    for (const { reject } of this.spawns.values()) reject(cause);
    this.spawns.clear();
  }

  private readonly arrangeOne = (replica: Replica): void => {
    const { scene, nearby } = this;
    const { instance, model } = replica;
    if (!instance || !model) return;
    replica.pose(instance, scene);
    if (this.hides?.(replica)) instance.isHidden = true;
    if (model.tint) writeTint(instance.tint, model.tint, replica.entity.position, nearby, scene);
  };

  private receive(update: EntityUpdate): void {
    const { byId, timing } = this;
    const { motion, sequence } = update;
    this.hasHeardFromHost = true;
    timing.startSeconds = this.seconds;
    for (const id of update.removed) if (byId.has(id)) this.forget(byId.get(id) as Replica);
    const added = update.added.length > 0 ? this.addAll(update) : [];
    for (const [id, ticket] of update.tickets) this.takeSpawn(ticket)?.resolve(byId.get(id) as Replica);
    update.refusals?.forEach(({ message, code }, ticket) =>
      this.takeSpawn(ticket)?.reject(new InputError(message, code)),
    );
    for (const [id, details] of update.details) {
      const replica = byId.get(id);
      if (replica && replica.setIn.details <= sequence) replica.setDetails(details, timing);
    }
    for (let row = 0; row < motion.length; row += UPDATE_ROW_LENGTH)
      byId.get(motion[row + Motion.id])?.readRow(motion, row, sequence, timing);
    for (const replica of added) if (replica.entity.player) this.events.emit('playerJoin', replica);
  }

  private addAll({ added, tickets, models, blockStates }: EntityUpdate): Replica[] {
    const load = memoize((name: string) => this.loadModel(name, models.get(name)));
    return added.map((entity) => {
      const spawn = this.spawns.get(tickets.get(entity.id) ?? 0);
      const replica = new Replica(entity, spawn ? spawn.definition : models.get(entity.model), this.seconds);
      this.byId.set(entity.id, replica);
      if (isSpawned(entity)) this.spawnedCount++;
      if (entity.player) this.addPlayer(replica);
      else if (entity.isFallingBlock) this.show(replica, blockModel(blockStates.get(entity.model) as number));
      else if (spawn) this.show(replica, spawn.model);
      else void load(entity.model).then((model) => model && this.show(replica, model));
      return replica;
    });
  }

  private takeSpawn(ticket: number): Spawn | undefined {
    const spawn = this.spawns.get(ticket);
    this.spawns.delete(ticket);
    return spawn;
  }

  private addPlayer(replica: Replica): void {
    const { players, nearby, scene, host } = this;
    players.set(replica, null);
    const loading = import('./other-player').then(({ OtherPlayer }) => {
      if (!replica.isRemoved) players.set(replica, new OtherPlayer(replica, nearby, scene, host.blockScope));
    });
    void this.track(loading, 'A player', 'network');
  }

  private loadModel(name: string, definition: string | undefined): Promise<CompiledModel | null> {
    const loading = import('../world/load-model').then(({ loadModel, loadStoredModel }) =>
      definition ? loadStoredModel(definition) : loadModel({ block: blockNamedBy(name) ?? name }, this.host.blockScope),
    );
    return this.track(loading, 'An entity', this.host.isShared ? 'network' : 'storage');
  }

  /** Has `modelsLoaded` wait for it. If it fails, that is reported, and it gives null. */
  private track<Value>(loading: Promise<Value>, subject: string, code: ErrorCode): Promise<Value | null> {
    const settled = loading.catch((cause: unknown) => {
      this.events.emit(
        'modelFailed',
        new CodedError(`${subject} cannot be drawn: ${messageOf(cause)}`, code, { cause }),
      );
      return null;
    });
    this.loadingModels.add(settled);
    void settled.then(() => this.loadingModels.delete(settled));
    return settled;
  }

  private show(replica: Replica, model: CompiledModel): void {
    if (replica.isRemoved) return;
    replica.model = model;
    replica.instance = new EntityInstance(model);
    replica.instance.kind = replica.entity.kind;
    this.arrangeOne(replica);
    this.scene.entities.add(replica.instance);
  }

  private forget(replica: Replica): void {
    replica.isRemoved = true;
    this.byId.delete(replica.entity.id);
    if (isSpawned(replica.entity)) this.spawnedCount--;
    if (replica.instance) this.scene.entities.delete(replica.instance);
    this.players.get(replica)?.hide();
    if (this.players.delete(replica)) this.events.emit('playerLeave', replica);
  }

  /** Gives a new host the spawned entities. It has falling blocks from the save, with whose blocks they must agree, and players from their viewers. In a shared world all stay, until the server says otherwise. */
  private restore(): void {
    for (const replica of this.byId.values())
      if (!isSpawned(replica.entity) && !this.host.isShared) this.forget(replica);
    this.lastReport = '';
    this.changed.fill(null);
    this.changedCount = this.removed.length = this.lastTicketSent = 0;
    this.sendBatch(this.hasHeardFromHost ? [...this.byId.values()] : undefined);
  }

  private scheduleBatch(): void {
    if (this.isBatchDue) return;
    this.isBatchDue = true;
    queueMicrotask(this.sendBatch);
  }

  private readonly sendBatch = (restored?: Replica[]): void => {
    const { changed, sequence, removed } = this;
    const spawns = [...this.spawns].filter(([ticket]) => ticket > this.lastTicketSent);
    const batch: EntityBatch = {
      sequence,
      isPaused: this.isPaused,
      restored: restored?.map(({ entity }) => entity),
      models: new Map(),
      spawned: new Map(spawns.map(([ticket, { entity }]) => [ticket, entity])),
      motion: new Float64Array(this.changedCount * SET_ROW_LENGTH).fill(NaN),
      details: new Map(),
      removed,
    };
    for (const { entity, definition } of [...(restored ?? []), ...spawns.map(([, spawn]) => spawn)])
      if (definition) batch.models.set(entity.model, definition);
    for (let index = 0; index < this.changedCount; index++) {
      const replica = changed[index] as Replica;
      changed[index] = null;
      replica.writeRow(batch.motion, index * SET_ROW_LENGTH, sequence);
      if (replica.setIn.details === sequence) batch.details.set(replica.entity.id, detailsOf(replica.entity));
    }
    this.sequence++;
    this.changedCount = 0;
    this.removed = [];
    this.lastTicketSent = this.lastTicket;
    this.isBatchDue = false;
    if (!this.closedBy) this.host.tell({ type: 'changeEntities', batch }, [batch.motion.buffer]);
  };
}
