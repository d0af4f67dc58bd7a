import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Notices } from '../../notices';
import { useStore } from '../use-store';

/** It shows on every screen, and over any dialog. */
export function NoticeLine({ notices }: { notices: Notices }): JSX.Element {
  const { message, job } = useStore(notices);
  const line = useRef<HTMLDivElement>(null);
  // Of dialogs and popovers, the last that was shown lies on top.
  useLayoutEffect(
    () => [false, true].forEach((isShown) => line.current?.togglePopover(isShown)),
    [message, job?.label],
  );
  return (
    <div ref={line} popover="manual" class="notice-line" role="status">
      {job && (
        <p>
          {job.label}… <progress class={job.share > 0 ? '' : 'unmeasured'} value={job.share} aria-label={job.label} />{' '}
          {job.cancel && <button onClick={job.cancel}>Cancel</button>}
        </p>
      )}
      {message && <p>{message}</p>}
    </div>
  );
}
