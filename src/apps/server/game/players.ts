import type { Pose } from '../../../api/common';
import type { ServerPlayer } from '../../../api/server-game';
import { checkKeys, readPose } from '../../../client/game/read-arguments';
import { readChat, readMessage } from '../../../client/server/read-message';
import { parseBoolean } from '../../../core/parse';
import { plainText } from '../../../net/plain-text';
import type { Lane } from '../../../net/server/lane';
import { type Member, REMOVED } from '../../../net/server/member';
import type { Room } from '../../../net/server/room';
import { MAX_CHAT_CHARACTERS } from '../../../protocol/network/limits';
import type { ServerScriptEvents } from './script-events';

const ANY_POSE: Pose = { position: [0, 0, 0], yaw: 0, pitch: 0 };

function playerOf(room: Room, member: Member): ServerPlayer {
  const { id, player, role } = member.presence;
  const { connection } = member;
  return {
    ...{ id, player, role },
    get name() {
      return member.presence.name;
    },
    get color() {
      return member.presence.color;
    },
    get position(): ServerPlayer['position'] {
      const body = room.entities.playerOf(member);
      return body ? [...body.position] : null;
    },
    get yaw() {
      return room.entities.playerOf(member)?.yaw ?? 0;
    },
    get hasLeft() {
      return connection.isClosed;
    },
    teleport(to) {
      const pose = Object.entries(readPose(to, ANY_POSE)).filter(([key]) => to[key as keyof Pose] !== undefined);
      connection.send({ type: 'teleport', to: Object.fromEntries(pose) });
    },
    send: (name, data) => connection.send({ type: 'message', ...readMessage(name, data) }),
    chat: (text) => connection.send({ type: 'chat', from: null, text: plainText(readChat(text), Infinity) }),
    async remove(options = {}) {
      checkKeys('options', options, ['reason', 'forGood']);
      const forGood = parseBoolean('forGood', options.forGood ?? false);
      const reason = plainText(String(options.reason ?? ''), MAX_CHAT_CHARACTERS) || REMOVED;
      // A handler for `edit` runs in the middle of the very request that this drops.
      await Promise.resolve();
      if (!connection.isClosed) room.sendAway(member, 'removed', reason);
      if (forGood) room.removePlayer(player, true);
    },
  };
}

/** What a script holds of each member, and the events that they set off. */
export class Players {
  readonly present = new Map<Member, ServerPlayer>();
  /** A request may still be under way after its player has left. */
  private readonly byLane = new WeakMap<Lane, ServerPlayer>();

  constructor(room: Room, events: ServerScriptEvents) {
    const { present } = this;
    const add = (member: Member): void => {
      const player = playerOf(room, member);
      present.set(member, player);
      this.byLane.set(member.session.lane, player);
      events.emit('playerJoin', player);
    };
    room.members.forEach(add);
    room.events.on('joined', add);
    room.events.on('left', (member) => {
      const player = present.get(member);
      present.delete(member);
      if (player) events.emit('playerLeave', player);
    });
    room.events.on('chat', ({ member, text }) => {
      if (member) events.emit('chat', { player: this.ofLane(member.session.lane), text });
    });
    room.events.on('gameMessage', ({ member, name, data }) =>
      events.emit('message', { player: this.ofLane(member.session.lane), name, data }),
    );
  }

  ofLane(lane: Lane): ServerPlayer {
    return this.byLane.get(lane) as ServerPlayer;
  }
}
