import type { Json, Vec3 } from '../../api/common';
import { Emitter } from '../../core/emitter';
import { InputError } from '../../core/input-error';
import { TICKS_PER_SECOND } from '../../engine/physics/player-motion';
import type { WorldRecord } from '../../engine/storage/world-record';
import { firstWeather } from '../../engine/world/weather';
import { SILENCE_MS } from '../../protocol/network/limits';
import { type PlayerRole, ROLES } from '../../protocol/network/players';
import type { ServerMessage } from '../../protocol/network/server-messages';
import { toBytes } from '../../protocol/network/wire';
import type { WorldSource } from '../../sim/sources/world-source';
import { ActiveColumns } from './active-columns';
import { Allowance } from './allowance';
import { Authority, type AuthorityOwner } from './authority';
import { BlockBroadcast } from './block-broadcast';
import { SharedEntities } from './entities/shared-entities';
import { type Member, REMOVED } from './member';
import { Roster } from './roster';
import type { Commit, WorldStore } from './world-store';

const ARRIVALS_PER_SECOND = 50;
const ARRIVAL_BURST = 1000;
const NEWCOMERS_PER_SECOND = 0.2;
const NEWCOMER_BURST = 2000;
/** Of visits that have no connection, and still have requests under way. */
const MAX_DEPARTED = 32;
const REPLACED = 'This link has been replaced. Ask for the new one.';
/** How many ticks go by between each of these. */
const EVERY = {
  flush: 2,
  activeColumns: 5,
  sky: 2 * TICKS_PER_SECOND,
  save: 5 * TICKS_PER_SECOND,
  farTerrain: 15 * TICKS_PER_SECOND,
};

export interface RoomOwner extends AuthorityOwner {
  /** One way, such as SHA-256. */
  hash(text: string): string;
  newSecret(): string;
}

export interface RoomOptions {
  maxPlayers: number;
  /** In seconds, or 0 if the day stands still. */
  dayLength: number;
  weatherCycle: boolean;
  /** Where a new player's eye starts. By default each page finds a place. */
  spawn?: Vec3;
}

export interface RoomEvents {
  /** It comes once the member has been welcomed. */
  joined: Member;
  left: Member;
  chat: { member: Member | null; text: string };
  gameMessage: { member: Member; name: string; data: Json };
  /** After the simulation's, and before what is gathered for each member is sent. */
  tick: number;
  closed: null;
}

/** A shared world and all who are in it. It knows nothing of Node: it is handed sockets, a store and a clock. */
export class Room {
  readonly events = new Emitter<RoomEvents>();
  readonly members = new Set<Member>();
  readonly authority: Authority;
  readonly roster: Roster;
  readonly blocks: BlockBroadcast;
  readonly entities: SharedEntities;
  /** It is stored every few seconds, with the time and the weather. */
  readonly record: WorldRecord;
  secrets: Record<PlayerRole, string>;
  readonly uploaded = { bytes: 0 };
  /** Everybody is told of each arrival. */
  readonly arrivals = new Allowance(ARRIVALS_PER_SECOND, ARRIVAL_BURST);
  /** Each is remembered for good, so a visitor must not be able to use up the roster. */
  readonly newcomers = new Allowance(NEWCOMERS_PER_SECOND, NEWCOMER_BURST);
  readonly activeColumns: ActiveColumns;
  /** Those who are waiting for something, and so are not left until a tick. */
  private readonly hurried = new Set<Member>();
  /** Those who left with requests under way, the earliest first. */
  private departed: Member[] = [];
  private tickCount = 0;

  constructor(
    readonly store: WorldStore,
    source: WorldSource,
    readonly owner: RoomOwner,
    readonly options: RoomOptions,
  ) {
    const record = (this.record = store.record());
    this.roster = new Roster(store.players(), this.members);
    const authority = (this.authority = new Authority(store, source, owner, this.roster.unsaved));
    const { clock, weather, events, store: columns } = authority.simulation;
    this.secrets = store.secrets();
    this.blocks = new BlockBroadcast(this.members, columns.saved);
    this.entities = new SharedEntities(authority.simulation.entities, owner.nowMilliseconds);
    this.activeColumns = new ActiveColumns(authority.simulation, store, this.members);
    clock.set({ day: record.day, hours: record.hours, hoursPerSecond: 0 });
    weather.set({ state: record.weather ?? firstWeather(record.options.seed), cycles: false });
    authority.events.on('committed', (entries) => this.blocks.sendChanges(entries));
    authority.events.on('storage', (problem) => this.broadcast({ type: 'storage', problem }));
    events.on('stepped', (step) => this.blocks.sendEvents(step.events));
  }

  /** Call twenty times a second, and `work` after it. */
  tick(): void {
    const count = ++this.tickCount;
    const nowMs = this.owner.nowMilliseconds();
    this.authority.tick();
    if (count % EVERY.activeColumns === 0) this.activeColumns.load();
    if (count % EVERY.farTerrain === 0) this.blocks.announceChanged();
    if (count % EVERY.sky === 0) this.sendSky();
    if (count % EVERY.save === 0 && this.members.size + this.roster.unsaved.size > 0) this.save();
    this.events.emit('tick', count);
    const isDue = ({ presence }: Member): boolean => (count + presence.id) % EVERY.flush === 0;
    this.entities.tick(isDue);
    for (const member of this.members) {
      const { connection, feed } = member;
      connection.resumeIfDue(nowMs);
      if (nowMs - connection.heardAtMs > SILENCE_MS) connection.close();
      else if (!feed.isIdle) this.hurried.add(member);
      else if (isDue(member)) connection.flush();
    }
  }

  /** Does what can be done now. Returns true if it should be called again at once. */
  work(hasTime: () => boolean): boolean {
    const { hurried } = this;
    const hasMore = this.authority.work(hasTime);
    // Each gets one column even with no time left, so that a large change cannot starve a player who is joining.
    for (const member of [...hurried]) {
      const { feed, connection } = member;
      let isFirst = true;
      feed.drain(() => hasTime() || (isFirst && !(isFirst = false)));
      connection.flush();
      hurried.delete(member);
      if (!feed.isIdle && !connection.isCongested && !connection.isClosed) hurried.add(member);
    }
    return hasMore || hurried.size > 0;
  }

  /** Has what is due to a member sent without waiting for a tick. */
  hurry(member: Member | null): void {
    if (member) this.hurried.add(member);
    this.owner.onChange();
  }

  broadcast(message: ServerMessage): void {
    const bytes = toBytes(message);
    for (const { connection } of this.members) connection.send(bytes);
  }

  /** With no member, it is the server that speaks. */
  say(text: string, member: Member | null): void {
    this.broadcast({
      type: 'chat',
      from: member && { name: member.presence.name, color: member.presence.color },
      text,
    });
    this.events.emit('chat', { member, text });
  }

  sendSky(): void {
    this.broadcast(this.sky());
  }

  /** Secrets are compared by their hashes, so the time that it takes tells nothing of them. */
  roleOf(secret: string): PlayerRole | undefined {
    const { hash } = this.owner;
    const given = hash(secret);
    return ROLES.find((role) => hash(this.secrets[role]) === given);
  }

  /** Whoever came by the old one is sent away, but for the one who asked. */
  replaceSecret(role: PlayerRole, asker?: Member): string {
    const secrets = { ...this.secrets, [role]: this.owner.newSecret() };
    this.saveOrRefuse({ secrets });
    this.secrets = secrets;
    for (const member of [...this.members, ...this.stillServed()])
      if (member.presence.role === role && member !== asker) this.sendAway(member, 'secret', REPLACED);
    return secrets[role];
  }

  /** Without `isRemoved`, it lets them back. */
  removePlayer(id: number, isRemoved: boolean): void {
    const player = this.roster.byId.get(id);
    if (!player) throw new InputError('There is no such player.');
    this.roster.update(player, { isRemoved });
    for (const member of [...this.members, ...this.stillServed()])
      if (isRemoved && member.player === player) this.sendAway(member, 'removed', REMOVED);
    this.saveOrRefuse();
  }

  /** Stores all that has changed. Returns whether it could. */
  save(more: Commit = {}): boolean {
    const { record, owner } = this;
    const { clock, weather } = this.authority.simulation;
    const { day, hours } = clock.time;
    Object.assign(record, { day, hours, weather: { ...weather.now }, playedAt: owner.dateNow() });
    return this.authority.commit({ ...more, record });
  }

  saveOrRefuse(more?: Commit): void {
    if (!this.save(more)) throw new InputError(String(this.authority.storageProblem), 'storage');
  }

  close(): void {
    this.save();
    for (const { feed, connection } of this.members) {
      feed.drain(() => true);
      connection.sayFarewell('stopping', 'The server has stopped.');
    }
    this.events.emit('closed', null);
    this.save();
  }

  /** What they had asked for and is not yet begun is not done. */
  sendAway(member: Member, reason: 'secret' | 'removed', message: string): void {
    this.authority.dropJobs(member.session.lane, { refusal: message, code: 'forbidden' });
    member.connection.sayFarewell(reason, message);
  }

  enter(member: Member, isResumed: boolean): void {
    const { record, members, authority } = this;
    const { connection, player, presence } = member;
    this.broadcast({ type: 'present', presence });
    // A world that was played alone has its owner's place.
    const own = presence.role === 'owner' && !player.place ? record : { player: player.place, hotbar: player.hotbar };
    const { options, source, ground } = record;
    connection.send({
      type: 'welcome',
      you: presence,
      others: [...members].map((other) => other.presence),
      world: { name: record.name, options, source, ground, player: own.player, hotbar: own.hotbar },
      spawn: this.options.spawn,
      edited: this.blocks.packedKeys,
      isResumed,
    });
    members.add(member);
    if (members.size === 1) this.runSky();
    else connection.send(this.sky());
    if (authority.storageProblem) connection.send({ type: 'storage', problem: authority.storageProblem });
    this.entities.join(member);
    this.events.emit('joined', member);
    connection.flush();
  }

  leave(member: Member): void {
    const { members, owner } = this;
    const { player, presence, upload } = member;
    members.delete(member);
    this.hurried.delete(member);
    upload?.free();
    this.departed = [...this.departed.filter(({ session }) => session !== member.session), member];
    // Should it come back, it sends them again.
    if (this.stillServed().length > MAX_DEPARTED)
      this.authority.dropJobs((this.departed.shift() as Member).session.lane, {
        refusal: 'The connection was lost.',
        code: 'network',
      });
    this.roster.update(player, { seenAt: owner.dateNow() });
    this.broadcast({ type: 'left', id: presence.id });
    this.events.emit('left', member);
    this.entities.leave(member);
    if (members.size === 0) this.runSky();
  }

  private stillServed(): Member[] {
    return (this.departed = this.departed.filter(({ session }) => !session.member && session.open.size > 0));
  }

  private sky(): ServerMessage {
    const { clock, weather } = this.authority.simulation;
    return { type: 'sky', time: clock.time, weather: weather.report };
  }

  /** The day and the weather run only while somebody is there. */
  private runSky(): void {
    const { clock, weather } = this.authority.simulation;
    const { dayLength, weatherCycle } = this.options;
    const isWatched = this.members.size > 0;
    clock.set({ ...clock.time, hoursPerSecond: isWatched && dayLength > 0 ? 24 / dayLength : 0 });
    weather.set({ state: weather.now, cycles: isWatched && weatherCycle });
    this.sendSky();
  }
}
