import type { JSX } from 'preact';
import { worldFileName } from '../../files/downloads';
import type { Session } from '../../session';
import { Dialog } from '../dialog';
import { OutcomeList, useOutcomes } from '../outcome-list';
import '../styles/invite.css';
import { useStore } from '../use-store';
import { CopyField } from './copy-field';

/** How to share a world that is played alone. */
export function HostDialog({ session, onClose }: { session: Session; onClose(): void }): JSX.Element {
  const { isChanging } = useStore(session.state);
  const { outcomes, attempt } = useOutcomes();
  // The name has only letters, digits and hyphens, which mean nothing to any shell. The quotes are for a browser's " (1)".
  const file = worldFileName(session.record.name);
  const command = `sunhewn host "${file.replace(/\.sunhewn$/, '.db')}" --from "${file}"`;
  return (
    <Dialog title="Invite" kind="medium" onClose={onClose}>
      <div class="fields scrolls">
        <p>
          This world is only in this browser. To build in it together, host it from a computer. Nobody needs an account.
        </p>
        <ol class="steps">
          <li>
            <button autofocus disabled={isChanging} onClick={() => attempt(session.exportWorld(), 'Exporting…')}>
              Export this world
            </button>
            <OutcomeList outcomes={outcomes} />
          </li>
          <li>
            With Node 20.19 or later, run <code>npm install -g .</code> in a clone of Sunhewn.
          </li>
          <li>
            Run this in the folder that has the export. For friends on your network, add <code>--listen 0.0.0.0</code>.
            <CopyField label="Command" text={command} />
          </li>
          <li>Open the owner’s link that it prints, and send your friends the builder’s.</li>
        </ol>
        <p class="note">The hosted world is a copy. This one stays as it is.</p>
      </div>
    </Dialog>
  );
}
