import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ScreenshotOptions } from '../../../../api/pictures';
import { TimeLeft } from '../../../../core/time-left';
import { downloadPicture } from '../../../files/downloads';
import type { Session } from '../../../session';
import { Dialog } from '../../dialog';

/** The estimate would be unreadable if it changed with every frame. */
const SHOWN_EVERY_MS = 250;

interface SavingProps {
  session: Session;
  options: ScreenshotOptions;
  onDone(): void;
}

/** Takes a picture and downloads it. It is modal, since the view stands still meanwhile. */
export function SavingDialog({ session, options, onDone }: SavingProps): JSX.Element {
  const [{ cancel, finish }] = useState(() => ({ cancel: new AbortController(), finish: new AbortController() }));
  const [{ share, left }, setProgress] = useState({ share: 0, left: '' });
  const [isFinishing, setIsFinishing] = useState(false);
  const isTraced = options.trace !== undefined;

  useLayoutEffect(() => {
    const timeLeft = new TimeLeft();
    let shownAtMs = -Infinity;
    const onProgress = (done: number): void => {
      const nowMs = performance.now();
      if (nowMs < shownAtMs + SHOWN_EVERY_MS) return;
      shownAtMs = nowMs;
      setProgress({ share: done, left: timeLeft.describe(done, nowMs) });
    };
    const task = { onProgress, signal: cancel.signal, ...(isTraced && { finishSignal: finish.signal }) };
    const saved = session.game.screenshot({ ...options, ...task }).then(downloadPicture);
    session.report(saved.finally(onDone));
    return () => cancel.abort();
  }, []);

  function stopAndSave(): void {
    finish.abort();
    setIsFinishing(true);
  }

  // A slip of Escape must not throw minutes of tracing away.
  const canFinish = isTraced && share > 0;
  const status = share > 0 ? [`${Math.floor(share * 100)}%`, left].filter(Boolean).join(', ') : 'Getting ready…';
  return (
    <Dialog title="Saving a picture" kind="small" onClose={canFinish ? stopAndSave : () => cancel.abort()}>
      <progress class={share > 0 ? 'wide' : 'wide unmeasured'} aria-label="Picture" value={share} />
      <p>{isFinishing ? 'Finishing…' : status}</p>
      <div class="buttons">
        {isTraced && (
          <button class="primary" disabled={!canFinish || isFinishing} onClick={stopAndSave}>
            Stop and save
          </button>
        )}
        <button onClick={() => cancel.abort()}>Cancel</button>
      </div>
    </Dialog>
  );
}
