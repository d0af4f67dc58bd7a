// What a server answers at once: all that a client may ask but to change blocks.
import { columnKey } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { changedWeather } from '../../engine/world/weather';
import type { OtherAsk } from '../../protocol/network/client-messages';
import { MAX_CHAT_CHARACTERS } from '../../protocol/network/limits';
import { hasRole, ROLES } from '../../protocol/network/players';
import type { Answers, BlockHistoryEntry } from '../../protocol/network/server-messages';
import { plainText } from '../plain-text';
import type { Member } from './member';
import type { Room } from './room';
import { changesAt } from './undo-change';

const MAX_HISTORY_ENTRIES = 20;
const MAX_LISTED_PLAYERS = 1000;

/** The member's role has been checked. It throws an `InputError` to refuse. */
export function answerAsk(room: Room, member: Member, id: number, ask: OtherAsk): Answers[OtherAsk['type']] {
  const { roster, store, owner } = room;
  const { clock, weather } = room.authority.simulation;
  const { presence, session } = member;
  const spendTalk = (): void => {
    if (!member.talk.trySpend(owner.nowMilliseconds())) throw new InputError('That is too fast. Wait a moment.');
  };
  switch (ask.type) {
    case 'sync':
      return null;
    case 'chat': {
      const text = plainText(ask.text, Infinity);
      if ([...text].length > MAX_CHAT_CHARACTERS)
        throw new InputError(`A message may have ${MAX_CHAT_CHARACTERS} characters.`);
      if (text === '' || id <= session.lastChatRequest) return null;
      spendTalk();
      session.lastChatRequest = id;
      room.say(text, member);
      return null;
    }
    case 'message': {
      const data = session.messages.read(id, ask.json, owner.nowMilliseconds());
      if (data !== undefined) room.events.emit('gameMessage', { member, name: ask.name, data });
      return null;
    }
    case 'profile':
      spendTalk();
      roster.restyle(member.player, ask);
      member.presence = roster.presenceOf(member.player, presence.role, presence.id);
      room.broadcast({ type: 'present', presence: member.presence });
      room.entities.restyle(member);
      return null;
    case 'setTime':
      spendTalk();
      clock.set({ ...clock.time, hours: ask.hours });
      room.sendSky();
      return null;
    case 'setWeather':
      spendTalk();
      weather.set({ state: changedWeather(weather.now, ask.kind, ask.seconds), cycles: weather.cycles });
      room.sendSky();
      return null;
    case 'secrets':
      return Object.fromEntries(
        ROLES.filter((role) => hasRole(presence.role, role)).map((role) => [role, room.secrets[role]]),
      );
    case 'replaceSecret':
      return room.replaceSecret(ask.role, member);
    case 'blockHistory': {
      const [x, , z] = ask.position;
      const history: BlockHistoryEntry[] = [];
      for (const { entry, from, to } of changesAt(store.log(columnKey(x >> 4, z >> 4)), ask.position)) {
        const name = roster.byId.get(entry.player)?.name ?? '';
        if (
          history.push({ player: entry.player, name, agoMs: owner.dateNow() - entry.at, from, to }) ===
          MAX_HISTORY_ENTRIES
        )
          break;
      }
      return history;
    }
    case 'knownPlayers':
      return [...roster.byId.values()]
        .sort((a, b) => b.seenAt - a.seenAt)
        .filter(({ isRemoved }, place) => isRemoved || place < MAX_LISTED_PLAYERS)
        .map(({ id: player, name, color, seenAt, isRemoved }) => ({
          player,
          name,
          color,
          isRemoved,
          seenAgoMs: owner.dateNow() - seenAt,
        }));
    case 'removePlayer':
      if (ask.player === presence.player) throw new InputError('You cannot remove yourself.');
      room.removePlayer(ask.player, ask.isRemoved);
      return null;
  }
}
