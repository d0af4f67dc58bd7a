import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../game/session';
import { useStore } from '../use-store';

/** What the player must not miss. These show even with the HUD hidden. */
export function Banners({ session }: { session: Session }): JSX.Element {
  const { writeProblem, readProblem, damage } = useStore(session.save.status);
  const { wayBack, mode } = useStore(session.state);
  const { kind } = useStore(session.app.devices);
  const [damageSeen, setDamageSeen] = useState(0);
  const problem = writeProblem ?? readProblem;
  const canReachButtons = mode !== 'playing' || kind === 'touch';
  const others = damage.length - damageSeen - 1;
  return (
    <div class={`banners ${mode}`}>
      {problem && (
        <div class="banner trouble" role="alert">
          <p>
            <strong>{writeProblem ? 'Not saved.' : 'Part of the world cannot load.'}</strong> {problem} Your edits are
            kept while this page is open, and Sunhewn keeps trying.{!canReachButtons && ' Pause to export them.'}
          </p>
          {canReachButtons && <button onClick={() => session.report(session.exportWorld())}>Export</button>}
        </div>
      )}
      {others >= 0 && (
        <div class="banner trouble" role="alert">
          <p>
            {damage.at(-1)}. It has been set aside unchanged, and new land stands there.
            {others > 0 && ` The same goes for ${others} more.`}
          </p>
          {canReachButtons && <button onClick={() => setDamageSeen(damage.length)}>OK</button>}
        </div>
      )}
      {wayBack && mode !== 'playing' && (
        <div class="banner">
          <p>A link brought you here.</p>
          <button onClick={() => session.settleWayBack(true)}>Go back to where I was</button>
          <button onClick={() => session.settleWayBack(false)}>Stay</button>
        </div>
      )}
    </div>
  );
}
