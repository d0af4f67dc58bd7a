import * as v from 'valibot';
import { InputError } from '../../core/input-error';
import { CLIENT_MESSAGE } from '../../protocol/network/client-messages';
import type { AcceptedSocket, SocketHandlers } from '../../protocol/network/socket';
import { fromUntrustedBytes } from '../../protocol/network/wire';
import { Allowance } from './allowance';
import { describeFault } from './authority';
import { ColumnFeed } from './column-feed';
import { Connection } from './connection';
import { checkHello, sessionName } from './door';
import { GameMessages } from './game-messages';
import { Lane } from './lane';
import type { Member, Session } from './member';
import { serveMessage } from './messages';
import type { Room } from './room';

const HELLO_MS = 10_000;
const MAX_HELLO_BYTES = 1024;
/** Of connections that have not said hello. The oldest makes room for the next. */
const MAX_STRANGERS = 512;
/** A session with no connection is kept this long, and no more than this many are. */
const SESSION_MS = 30 * 60_000;
const MAX_IDLE_SESSIONS = 2000;
const TALK_PER_SECOND = 2;
const TALK_BURST = 20;

/** Takes a room's sockets. It reads each one's messages, lets it in if its hello is good, and keeps its session through a break. */
export class Reception {
  private readonly strangers = new Set<Connection>();
  /** By name. Those with no connection are in the order that they lost it. */
  private readonly sessions = new Map<string, Session>();

  constructor(private readonly room: Room) {
    room.events.on('tick', () => this.dropStrangers(HELLO_MS));
    room.events.on('closed', () => this.dropStrangers(0));
  }

  /** Takes a new socket, and returns where to send what it receives. */
  accept(socket: AcceptedSocket): SocketHandlers {
    const { strangers } = this;
    const { owner } = this.room;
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

  private dropStrangers(ageMs: number): void {
    const nowMs = this.room.owner.nowMilliseconds();
    for (const stranger of this.strangers) if (nowMs - stranger.openedAtMs >= ageMs) stranger.close();
  }

  private admit(connection: Connection, bytes: Uint8Array, onAdmitted: (member: Member) => void): void {
    const { room } = this;
    const { roster, owner, store } = room;
    const admission = checkHello(room, bytes.length <= MAX_HELLO_BYTES ? decode(bytes) : null);
    if ('refusal' in admission) return connection.sayFarewell(...admission.refusal);
    const { hello, role, keyHash } = admission;
    const player = roster.find(keyHash) ?? roster.create(keyHash, owner.dateNow());
    const name = sessionName(keyHash, hello);
    const earlier = this.sessions.get(name);
    earlier?.member?.connection.sayFarewell('superseded', 'This visit has gone on in another connection.');
    const session = earlier ?? {
      lane: new Lane(player.id, name),
      open: new Set(),
      lastRequest: store.lastRequest(name),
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
      feed: new ColumnFeed(connection, store),
      session,
      player,
      presence,
      upload: null,
      talk,
    };
    this.strangers.delete(connection);
    onAdmitted((session.member = member));
    room.enter(member, earlier !== undefined);
  }

  private receive(member: Member, bytes: Uint8Array): void {
    const { success, output: message } = v.safeParse(CLIENT_MESSAGE, decode(bytes), { abortEarly: true });
    if (!success) throw new InputError('it sent a message that is not valid');
    const { room } = this;
    serveMessage(room, member, message);
    room.entities.receive(member, message);
    if (!member.feed.isIdle) room.hurry(member);
  }

  private leave(member: Member): void {
    const { sessions, room } = this;
    const { members, owner } = room;
    const { session } = member;
    Object.assign(session, { member: null, leftAtMs: owner.nowMilliseconds() });
    sessions.delete(session.lane.session as string);
    sessions.set(session.lane.session as string, session);
    for (const [name, { member: present, leftAtMs, open }] of sessions) {
      if (present || open.size > 0) continue;
      if (session.leftAtMs - leftAtMs < SESSION_MS && sessions.size <= members.size + MAX_IDLE_SESSIONS) break;
      sessions.delete(name);
    }
    room.leave(member);
  }
}

function decode(bytes: Uint8Array): unknown {
  try {
    return fromUntrustedBytes(bytes);
  } catch {
    throw new InputError('it sent a message that cannot be read');
  }
}
