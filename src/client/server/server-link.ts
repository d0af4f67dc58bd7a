import type { PlayerRole, ServerLink } from '../../api/server';
import { InputError } from '../../core/input-error';
import { integerBetween, oneOf, parseBoolean, refuse } from '../../core/parse';
import { ROLES } from '../../protocol/network/players';
import { checkHeight } from '../../engine/world/check-box';
import type { Client } from '../client';
import { checkKeys, readCell, readTask } from '../game/read-arguments';
import { readProfile } from './identity';
import { formatJoinLink } from './join-link';
import { readChat, readMessage } from './read-message';
import type { Visit } from './visit';

const parsePlayer = integerBetween(0, Number.MAX_SAFE_INTEGER);

/** Every argument is checked here, since a server closes the connection on a message that is out of range. */
export function serverLink(visit: Visit, { calls, viewer, scriptEvents }: Client): ServerLink {
  const linkWith = (secret: string): string => formatJoinLink({ ...visit.link, secret });
  // In turn, so that each sees the edits that were asked for before it.
  const ask: Visit['ask'] = (asked) => calls.inTurn([], () => visit.ask(asked));
  return {
    state: () => structuredClone(visit.state.value),

    async chat(given) {
      const text = readChat(given);
      if (visit.state.value.me.role === 'owner' && text.includes(visit.link.secret))
        throw new InputError('That is the owner’s link, and anybody who read it could lock you out.', 'forbidden');
      await ask({ type: 'chat', text });
    },

    async send(name, data) {
      await ask({ type: 'message', ...readMessage(name, data) });
    },

    async setProfile(given) {
      checkKeys('profile', given, ['name', 'color']);
      const profile = readProfile(given);
      await ask({ type: 'profile', ...profile });
      visit.identity.change(profile);
    },

    async links() {
      const secrets = Object.entries(await ask({ type: 'secrets' }));
      return Object.fromEntries(secrets.map(([role, secret]) => [role, linkWith(secret)]));
    },

    async replaceLink(given) {
      const role: PlayerRole = oneOf(ROLES)('role', given);
      const secret = await ask({ type: 'replaceSecret', role });
      if (role === visit.state.value.me.role) visit.useSecret(secret);
      return linkWith(secret);
    },

    async blockHistory(given) {
      const position = readCell('position', given);
      checkHeight(viewer.nearby, position[1]);
      return ask({ type: 'blockHistory', position });
    },

    knownPlayers: () => ask({ type: 'knownPlayers' }),

    async rollBack(given, since, options) {
      const player = parsePlayer('player', given);
      if (typeof since !== 'number' || !(since >= 0)) refuse('agoMs', 'a number of milliseconds', since);
      const agoMs = Math.min(Math.ceil(since), Number.MAX_SAFE_INTEGER);
      const task = readTask(scriptEvents, options);
      return calls.write([], () => visit.ask({ type: 'rollBack', player, agoMs }, ...task));
    },

    async removePlayer(player, isRemoved = true) {
      await ask({
        type: 'removePlayer',
        player: parsePlayer('player', player),
        isRemoved: parseBoolean('isRemoved', isRemoved),
      });
    },
  };
}
