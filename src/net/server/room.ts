import * as v from 'valibot';
import type { Json, Vec3 } from '../../api/common';
import { Emitter } from '../../core/emitter';
import { InputError } from '../../core/input-error';
import { TICKS_PER_SECOND } from '../../engine/physics/player-motion';
import type { WorldRecord } from '../../engine/storage/world-record';
import { firstWeather } from '../../engine/world/weather';
import { CLIENT_MESSAGE, type ClientMessage } from '../../protocol/network/client-messages';
import { SILENCE_MS } from '../../protocol/network/limits';
import { type PlayerRole, ROLES } from '../../protocol/network/players';
import type { ServerMessage } from '../../protocol/network/server-messages';
import type { AcceptedSocket, SocketHandlers } from '../../protocol/network/socket';
import { fromUntrustedBytes, toBytes } from '../../protocol/network/wire';
import type { WorldSource } from '../../sim/sources/world-source';
import { ActiveColumns } from './active-columns';
import { Allowance } from './allowance';
import { Authority, type AuthorityOwner, describeFault } from './authority';
import { BlockBroadcast } from './block-broadcast';
import { ColumnFeed } from './column-feed';
import { Connection } from './connection';
import { checkHello, REMOVED, REPLACED, sessionName } from './door';
import { SharedEntities } from './entities/shared-entities';
import { GameMessages } from './game-messages';
import { Lane } from './lane';
import type { Member, Session } from './member';
import { serveMessage } from './messages';
import { Roster } from './roster';
import type { Commit, WorldStore } from './world-store';

const HELLO_MS = 10_000;
const MAX_HELLO_BYTES = 1024;
/** Of connections that have not said hello. The oldest makes room for the next. */
const MAX_STRANGERS = 512;
/** A session with no connection is kept this long, and no more than this many are. */
const SESSION_MS = 30 * 60_000;
const MAX_IDLE_SESSIONS = 2000;
const ARRIVALS_PER_SECOND = 50;
const ARRIVAL_BURST = 1000;
const TALK_PER_SECOND = 2;
const TALK_BURST = 20;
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
  /** Its name or colour has changed. */
  restyled: Member;
  /** Each message that has passed its schema. A handler may throw an `InputError` to end the connection. */
  message: { member: Member; message: ClientMessage };
  chat: { member: Member | null; text: string };
  gameMessage: { member: Member; name: string; data: Json };
  /** After the simulation's, and before what is gathered for each member is sent. */
  tick: number;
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
  readonly activeColumns: ActiveColumns;
  private readonly strangers = new Set<Connection>();
  /** By name. Those with no connection are in the order that they lost it. */
  private readonly sessions = new Map<string, Session>();
  /** Those who are waiting for something, and so are not left until a tick. */
  private readonly hurried = new Set<Member>();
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

  /** Takes a new socket, and returns where to send what it receives. */
  accept(socket: AcceptedSocket): SocketHandlers {
    const { strangers, owner } = this;
    let member: Member | undefined;
    const connection = new Connection(socket, owner.nowMilliseconds(), () => {
      strangers.delete(connection);
      if (member) this.leave(member);
    });
    if (strangers.add(connection).size > MAX_STRANGERS) strangers.values().next().value?.close();
    return {
      close: () => connection.close(),
      message: (bytes) => {
        if (connection.isClosed) return;
        connection.noteHeard(bytes.length, owner.nowMilliseconds());
        try {
          if (member) this.receive(member, bytes);
          else this.admit(connection, bytes, (admitted) => (member = admitted));
        } catch (error) {
          // A fault of the server's own, set off by one client, need not end the world for the others.
          if (!(error instanceof InputError)) return void (owner.report(describeFault(error)), connection.close());
          connection.sayFarewell(
            'invalid',
            `The server has closed the connection to this page, since ${error.message}.`,
          );
        }
      },
    };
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
    for (const stranger of this.strangers) if (nowMs - stranger.openedAtMs > HELLO_MS) stranger.close();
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
    for (const member of this.members)
      if (member.presence.role === role && member !== asker) this.sendAway(member, 'secret', REPLACED);
    return secrets[role];
  }

  /** Without `isRemoved`, it lets them back. */
  removePlayer(id: number, isRemoved: boolean): void {
    const player = this.roster.byId.get(id);
    if (!player) throw new InputError('There is no such player.');
    this.roster.update(player, { isRemoved });
    for (const member of this.members)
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
    for (const stranger of this.strangers) stranger.close();
    this.save();
  }

  private admit(connection: Connection, bytes: Uint8Array, onAdmitted: (member: Member) => void): void {
    const { roster, record, owner, members, authority } = this;
    const admission = checkHello(this, bytes.length <= MAX_HELLO_BYTES ? decode(bytes) : null);
    if ('refusal' in admission) return connection.sayFarewell(...admission.refusal);
    const { hello, role, keyHash } = admission;
    const player = roster.find(keyHash) ?? roster.create(keyHash, owner.dateNow());
    const name = sessionName(keyHash, hello);
    const earlier = this.sessions.get(name);
    earlier?.member?.connection.sayFarewell('superseded', 'This visit has gone on in another connection.');
    const session = earlier ?? {
      lane: new Lane(player.id, name),
      open: new Set(),
      lastRequest: this.store.lastRequest(name),
      lastChatRequest: -1,
      messages: new GameMessages(),
      member: null,
      leftAtMs: 0,
    };
    this.sessions.set(name, session);
    roster.restyle(player, hello);
    roster.update(player, { seenAt: owner.dateNow() });
    const presence = roster.presenceOf(player, role);
    const talk = new Allowance(TALK_PER_SECOND, TALK_BURST);
    const member = {
      connection,
      feed: new ColumnFeed(connection, this.store),
      session,
      player,
      presence,
      upload: null,
      talk,
    };
    this.broadcast({ type: 'present', presence });
    // A world that was played alone has its owner's place.
    const own = role === 'owner' && !player.place ? record : { player: player.place, hotbar: player.hotbar };
    const { options, source, ground } = record;
    connection.send({
      type: 'welcome',
      you: presence,
      others: [...members].map((other) => other.presence),
      world: { name: record.name, options, source, ground, player: own.player, hotbar: own.hotbar },
      spawn: this.options.spawn,
      edited: this.blocks.packedKeys,
      isResumed: earlier !== undefined,
    });
    this.strangers.delete(connection);
    members.add((session.member = member));
    onAdmitted(member);
    if (members.size === 1) this.runSky();
    else connection.send(this.sky());
    if (authority.storageProblem) connection.send({ type: 'storage', problem: authority.storageProblem });
    this.entities.join(member);
    this.events.emit('joined', member);
    connection.flush();
  }

  private receive(member: Member, bytes: Uint8Array): void {
    const { success, output: message } = v.safeParse(CLIENT_MESSAGE, decode(bytes), { abortEarly: true });
    if (!success) throw new InputError('it sent a message that is not valid');
    serveMessage(this, member, message);
    this.entities.receive(member, message);
    this.events.emit('message', { member, message });
    if (!member.feed.isIdle) this.hurry(member);
  }

  /** What they had asked for and is not yet begun is not done. */
  sendAway(member: Member, reason: 'secret' | 'removed', message: string): void {
    this.authority.dropJobs(member.session.lane, { refusal: message, code: 'forbidden' });
    member.connection.sayFarewell(reason, message);
  }

  private leave(member: Member): void {
    const { sessions, members, owner } = this;
    const { session, player, presence, upload } = member;
    members.delete(member);
    this.hurried.delete(member);
    upload?.free();
    Object.assign(session, { member: null, leftAtMs: owner.nowMilliseconds() });
    sessions.delete(session.lane.session as string);
    sessions.set(session.lane.session as string, session);
    for (const [name, { member: present, leftAtMs, open }] of sessions) {
      if (present || open.size > 0) continue;
      if (session.leftAtMs - leftAtMs < SESSION_MS && sessions.size <= members.size + MAX_IDLE_SESSIONS) break;
      sessions.delete(name);
    }
    this.roster.update(player, { seenAt: owner.dateNow() });
    this.broadcast({ type: 'left', id: presence.id });
    this.events.emit('left', member);
    this.entities.leave(member);
    if (members.size === 0) this.runSky();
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

function decode(bytes: Uint8Array): unknown {
  try {
    return fromUntrustedBytes(bytes);
  } catch {
    throw new InputError('it sent a message that cannot be read');
  }
}
