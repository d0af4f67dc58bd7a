import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Session } from '../../session';
import { useStore } from '../use-store';

const RISK = 'This browser may delete your worlds if you stay away for a week, or if it runs short of space.';

/** Whether something has been built that the browser could delete by itself. */
export function useIsAtRisk({ app, saveStatus }: Session): boolean {
  const { isPossible } = useStore(app.eviction);
  const { hasEdits, writeProblem } = useStore(saveStatus);
  return isPossible && hasEdits && !writeProblem;
}

export async function install(session: Session): Promise<void> {
  const { eviction, questions } = session.app;
  if (eviction.install()) return;
  const exports = await questions.ask({
    title: 'Install Sunhewn',
    text: [
      'On an iPhone or iPad, tap Share and then Add to Home Screen. In Safari on a Mac, choose File and then Add to Dock. Elsewhere, look for Install in the browser’s menu, or allow this site persistent storage.',
      ...(isSecureContext
        ? []
        : ['Only an iPhone, an iPad or a Mac can install it from this address, which is not https.']),
      'An app that Safari installs starts with no worlds. Export this one now, and import it there.',
    ].join('\n'),
    choices: [{ label: 'Export', value: true, look: 'primary' }],
  });
  if (exports) session.report(session.exportWorld());
}

/** Says so once for each world. The pause menu goes on saying it. */
export function EvictionBanner({
  session,
  canReachButtons,
}: {
  session: Session;
  canReachButtons: boolean;
}): JSX.Element | null {
  const { save, app } = session;
  const [isSeen, setIsSeen] = useState(save?.record.knowsOfEviction);
  const isDue = useIsAtRisk(session) && !isSeen;
  useEffect(() => {
    // It must not take the place of what an edit has just said.
    if (isDue && !canReachButtons && !app.notices.value.message) app.notices.say(`${RISK} Pause to install or export.`);
  }, [isDue]);
  if (!isDue || !canReachButtons) return null;
  function dismiss(): void {
    setIsSeen(true);
    save?.updateRecord({ knowsOfEviction: true });
  }
  return (
    <div class="banner wordy" role="status">
      <p>{RISK} Install Sunhewn, or export what matters.</p>
      <div class="answers">
        <button onClick={() => void install(session)}>Install</button>
        <button onClick={() => session.report(session.exportWorld())}>Export</button>
        <button onClick={dismiss}>OK</button>
      </div>
    </div>
  );
}
