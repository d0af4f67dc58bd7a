import type { JSX } from 'preact';
import { describeProblems, tallyRows } from '../../files/describe-findings';
import type { Session } from '../../session';
import { Dialog } from '../dialog';
import { useStore } from '../use-store';
import type { Tally } from '../../../io/counter';

function TallyList({ title, note, tally }: { title: string; note: string; tally: Tally }): JSX.Element | null {
  const rows = tallyRows(tally);
  return rows.length === 0 ? null : (
    <>
      <h3>{title}</h3>
      <p class="note">{note}</p>
      <dl class="tally">
        {rows.map(([name, count], place) => (
          <div key={place}>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function FindingsDialog({ session, onClose }: { session: Session; onClose(): void }): JSX.Element {
  const findings = useStore(session.findings);
  return (
    <Dialog title="What is not shown" kind="small" onClose={onClose}>
      <div class="fields scrolls" tabIndex={0}>
        {describeProblems(findings).map((problem, place) => (
          <p key={place} class="note problem">
            {problem}
          </p>
        ))}
        <TallyList
          title="Blocks from mods"
          note="They are kept, and drawn as a question mark."
          tally={findings.unknownBlocks}
        />
        <TallyList title="Entities" note="They are neither drawn nor exported." tally={findings.entities} />
        {!session.game.world().build && <p class="note">This counts the chunks that have been read so far.</p>}
      </div>
    </Dialog>
  );
}
