import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { App } from '../../app';
import type { Session } from '../../session';
import { Dialog } from '../dialog';

/** Stands in the way of leaving a joined world while its server lacks some edits, and leaves once it has them. */
export function UnsentDialog({ app, session, onClose }: { app: App; session: Session; onClose(): void }): JSX.Element {
  const { game } = session;
  const [count, setCount] = useState(game.server()?.state().unacknowledgedEdits);
  useEffect(() => {
    setCount(game.server()?.state().unacknowledgedEdits);
    return game.on('server', (state) => setCount(state.unacknowledgedEdits));
  }, [game]);
  useEffect(() => void (count === 0 && app.quit(session)), [count]);
  return (
    <Dialog title="Waiting for the server" kind="small" onClose={onClose}>
      <p>
        It does not have your last {count === 1 ? 'edit' : `${count} edits`} yet. If you leave now,{' '}
        {count === 1 ? 'it' : 'they'} may be lost.
      </p>
      <div class="buttons">
        <button class="primary" autofocus onClick={onClose}>
          Stay
        </button>
        <button class="danger" onClick={() => app.showTitle()}>
          Leave anyway
        </button>
      </div>
    </Dialog>
  );
}
