import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app';
import type { Session } from '../../session';
import { useStore } from '../use-store';
import { FindingsDialog } from '../menus/findings-dialog';

/** Says that a Minecraft file holds more than is shown, and again at each new kind of fault. The pause menu has the list. */
export function FindingsBanner({ session, isHidden }: { session: Session; isHidden: boolean }): JSX.Element | null {
  const findings = useStore(session.findings);
  const [isListing, setListing] = useState(false);
  const [seen, setSeen] = useState<typeof findings | null>(null);
  const dismiss = (): void => {
    setSeen(findings);
    setListing(false);
  };
  const note = findings.notes.at(seen?.notes.length ?? 0);
  const count = (tally: object, what: string): string | false => {
    const { length } = Object.keys(tally);
    return length > 0 && `${length} ${length === 1 ? 'kind' : 'kinds'} of ${what}`;
  };
  const parts = [
    findings.problemCount > 0 &&
      `${findings.problemCount} unreadable ${findings.problemCount === 1 ? 'chunk' : 'chunks'}`,
    count(findings.unknownBlocks, 'modded block'),
    count(findings.entities, 'entity'),
  ].filter(Boolean);
  const hasNewParts = seen ? seen.problemCount === 0 && findings.problemCount > 0 : parts.length > 0;
  if (isListing) return <FindingsDialog session={session} onClose={dismiss} />;
  return !isHidden && (note || hasNewParts) ? (
    <div class="banner">
      <p>
        {note && `${note}. `}
        {parts.length > 0 && `Not shown: ${parts.join(', ')}.`}
      </p>
      {(parts.length > 0 || findings.noteCount > 1) && <button onClick={() => setListing(true)}>List them</button>}
      <button onClick={dismiss}>OK</button>
    </div>
  ) : null;
}

/** A schematic that opens with earlier edits must not pass for the file itself. */
export function EditedBanner({
  app,
  session,
  isHidden,
}: {
  app: App;
  session: Session;
  isHidden: boolean;
}): JSX.Element | null {
  const { record, saveStatus: status } = session;
  const [isDue, setIsDue] = useState(record.source?.kind === 'schematic' && status.value.hasEdits);
  return isDue && !isHidden ? (
    <div class="banner">
      <p>
        This is “<bdi>{record.source?.name}</bdi>” with your edits.
      </p>
      <button onClick={() => session.report(app.openOriginal(session))}>Open the original</button>
      <button onClick={() => setIsDue(false)}>OK</button>
    </div>
  ) : null;
}
