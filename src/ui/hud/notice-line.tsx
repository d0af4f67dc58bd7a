import type { JSX } from 'preact';
import type { Notices } from '../../game/notices';
import { useStore } from '../use-store';

export function NoticeLine({ notices }: { notices: Notices }): JSX.Element {
  const { message, job } = useStore(notices);
  return (
    <div class="notice-line" role="status">
      {job && (
        <p>
          {job.label}… <progress value={job.share} aria-label={job.label} />{' '}
          {job.cancel && <button onClick={job.cancel}>Cancel</button>}
        </p>
      )}
      {message && <p>{message}</p>}
    </div>
  );
}
