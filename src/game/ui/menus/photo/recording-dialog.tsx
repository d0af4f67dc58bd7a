import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { FilmMaker } from '../../../photo/film-maker';
import type { Session } from '../../../session';
import { Dialog } from '../../dialog';
import { useStore } from '../../use-store';

/** It is modal, since the game stands still while a film is drawn. */
export function RecordingDialog({ session, maker }: { session: Session; maker: FilmMaker }): JSX.Element | null {
  const { job, share, timeLeft, frame } = useStore(maker.recording);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => void (frame && canvas.current?.getContext('2d')?.putImageData(frame.image, 0, 0)), [frame]);
  if (!job) return null;

  // A slip of Escape must not throw an hour's work away.
  const askToCancel = async (): Promise<void> => {
    const choices = [
      { label: 'Go on', value: false },
      { label: 'Give it up', value: true, look: 'danger' as const },
    ];
    const question = { title: 'Give up this film?', text: 'None of it would be saved.', choices, signal: job.signal };
    if (await session.app.questions.ask(question)) job.abort();
  };

  const { width, height } = frame?.image ?? maker.sizeFor(maker.value.side);
  const done = frame ? `Frame ${frame.number} of ${frame.frameCount}` : 'Getting ready';
  return (
    <Dialog title="Recording a film" kind="small" onClose={askToCancel}>
      <canvas class="film-frame" ref={canvas} width={width} height={height} />
      <progress class={share > 0 ? 'wide' : 'wide unmeasured'} aria-label="Film" value={share} />
      <p>{timeLeft ? `${done}, ${timeLeft}` : `${done}…`}</p>
      <div class="buttons">
        <button onClick={() => job.abort()}>Cancel</button>
      </div>
    </Dialog>
  );
}
