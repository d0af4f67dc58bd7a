// Decides who is let in. Nothing of the world is sent before a secret has been shown.
import * as v from 'valibot';
import { GREETING, HELLO, type Hello } from '../../protocol/network/client-messages';
import type { PlayerRole } from '../../protocol/network/players';
import type { Farewell } from '../../protocol/network/server-messages';
import { RELEASE } from '../../protocol/network/wire';
import { REMOVED } from './member';
import type { Room } from './room';

/** Of those who have ever joined. */
const MAX_KNOWN_PLAYERS = 100_000;

export type Admission = { hello: Hello; role: PlayerRole; keyHash: string } | { refusal: [Farewell, string] };

export function checkHello(room: Room, message: unknown): Admission {
  const { owner, roster, members, options } = room;
  if (v.is(GREETING, message) && message.release !== RELEASE)
    return {
      refusal: ['release', `This server runs Sunhewn ${RELEASE}, and your page another version. Reload the page.`],
    };
  const { success, output: hello } = v.safeParse(HELLO, message);
  if (!success) return { refusal: ['invalid', 'The server did not understand this page.'] };
  const role = room.roleOf(hello.secret);
  if (!role)
    return {
      refusal: [
        'secret',
        'This link does not open this world. It may have been cut short, or replaced. Ask for it again.',
      ],
    };
  const keyHash = owner.hash(hello.key);
  const player = roster.find(keyHash);
  if (player?.isRemoved && role !== 'owner') return { refusal: ['removed', REMOVED] };
  const isBack = [...members].some(({ session }) => session.lane.session === sessionName(keyHash, hello));
  // The owner must be able to get in, to remove whoever has filled it.
  const isFull =
    members.size >= options.maxPlayers + (role === 'owner' ? 2 : 0) ||
    (!player && role !== 'owner' && roster.byId.size >= MAX_KNOWN_PLAYERS);
  if (isFull && !isBack) return { refusal: ['full', 'This world is full. Try again when somebody has left.'] };
  const nowMs = owner.nowMilliseconds();
  if (role !== 'owner' && !((player || room.newcomers.trySpend(nowMs)) && room.arrivals.trySpend(nowMs)))
    return { refusal: ['full', 'Too many are joining at once. Try again soon.'] };
  return { hello, role, keyHash };
}

/** It holds the player's key, so nobody can take over another's session by naming it. */
export function sessionName(keyHash: string, { session }: Pick<Hello, 'session'>): string {
  return `${keyHash.slice(0, 22)} ${session}`;
}
