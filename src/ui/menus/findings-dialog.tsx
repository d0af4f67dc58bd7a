import type { JSX } from 'preact';
import { describeFindings } from '../../game/describe-findings';
import type { Session } from '../../game/session';
import { Dialog } from '../dialog';
import { useStore } from '../use-store';

export function FindingsDialog({ session, onClose }: { session: Session; onClose(): void }): JSX.Element {
  const sentences = describeFindings(useStore(session.viewer.host.findings));
  return (
    <Dialog title="What is not shown" kind="large" onClose={onClose}>
      <div class="fields scrolls" tabIndex={0}>
        {sentences.map((sentence, place) => (
          <p key={place}>{sentence}</p>
        ))}
        {!session.viewer.shape.subject && <p class="note">This counts the chunks that have been read so far.</p>}
      </div>
    </Dialog>
  );
}
