import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { JoinedSession } from '../../session';
import { useStore } from '../use-store';
import { PlayerName } from './player-name';
import { hasDefaultName, ProfileDialog } from './profile-dialog';

export function TogetherBanners({ session: { together, state } }: { session: JoinedSession }): JSX.Element {
  const { connection, unacknowledgedEdits: waiting, storageProblem, me } = useStore(together.state);
  const { mode } = useStore(state);
  const [naming, setNaming] = useState<'offered' | 'open' | 'declined'>('offered');
  const offersName = naming !== 'declined' && hasDefaultName(me) && (mode === 'ready' || mode === 'pause');
  return (
    <>
      {connection === 'rejoining' && (
        <div class="banner" role="status">
          <p>
            <strong>Rejoining…</strong>{' '}
            {waiting > 0
              ? `${waiting.toLocaleString('en')} ${waiting === 1 ? 'edit is' : 'edits are'} waiting. Keep this page open.`
              : 'You can play on meanwhile.'}
          </p>
        </div>
      )}
      {storageProblem && me.role !== 'visitor' && (
        <div class="banner trouble" role="alert">
          <p>
            <strong>Edits are being refused.</strong> {storageProblem}
          </p>
        </div>
      )}
      {offersName && connection === 'joined' && (
        <div class="banner">
          <p>
            Others see you as <PlayerName name={me.name} color={me.color} />.
          </p>
          <button onClick={() => setNaming('open')}>Choose a name</button>
          <button onClick={() => setNaming('declined')}>Later</button>
        </div>
      )}
      {naming === 'open' && <ProfileDialog together={together} onClose={() => setNaming('offered')} />}
    </>
  );
}
