import type { JSX } from 'preact';
import type { JoinedSession } from '../../session';
import { useStore } from '../use-store';
import { ChatBar } from './chat-bar';
import { ChatLines } from './chat-lines';
import { PlayerName } from './player-name';
import { useWhereabouts } from './use-others';

const RECENT_LINES = 8;
const MAX_GLANCED_PLAYERS = 16;

/** Who is here, while a key is held. */
function PlayerGlance({ session: { together, game } }: { session: JoinedSession }): JSX.Element {
  const { present, me } = useStore(together.state);
  const whereIs = useWhereabouts(game, me);
  const more = present.length - MAX_GLANCED_PLAYERS;
  return (
    <div class="player-glance" role="status" aria-live="off" aria-label="Players">
      {present.slice(0, MAX_GLANCED_PLAYERS).map((one) => (
        <p key={one.id}>
          <PlayerName name={one.name} color={one.color} />
          <span class="note">{one.role}</span>
          <span class="note">{whereIs(one)}</span>
        </p>
      ))}
      {more > 0 && <span class="note">and {more} more, under Players in the menu</span>}
    </div>
  );
}

export function TogetherHud({ session }: { session: JoinedSession }): JSX.Element {
  const { lines } = useStore(session.together.chat);
  const { mode, hidesHud, showsPlayers } = useStore(session.state);
  const isTyping = mode === 'chat' || mode === 'command';
  return (
    <>
      {/* It stays while it is out of sight, or its lines would show and be read out afresh. */}
      <div class="chat-feed" data-mode={hidesHud ? 'hidden' : mode} role="log" aria-label="Chat">
        <ChatLines lines={lines.slice(-RECENT_LINES)} />
      </div>
      {showsPlayers && <PlayerGlance session={session} />}
      {isTyping && <ChatBar session={session} isCommand={mode === 'command'} />}
    </>
  );
}
