import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app';
import type { Session } from '../../session';
import { MENUS } from '../lazy-menus';
import { useLazy } from '../use-lazy';
import { useStore } from '../use-store';
import { BannerStack } from './banner-stack';

/** Says that a Minecraft file holds more than is shown, and again at each new kind of fault. The pause menu has the list. */
function FindingsBanner({ session, isHidden }: { session: Session; isHidden: boolean }): JSX.Element | null {
  const findings = useStore(session.findings);
  const [isListing, setListing] = useState(false);
  const [seen, setSeen] = useState<typeof findings | null>(null);
  const menus = useLazy(MENUS, isListing, ({ message }) => [setListing(false), session.app.notices.say(message)]);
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
  if (isListing && menus) return <menus.FindingsDialog session={session} onClose={dismiss} />;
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
function EditedBanner({
  app,
  session,
  isHidden,
}: {
  app: App;
  session: Session;
  isHidden: boolean;
}): JSX.Element | null {
  const { record, status } = session.save;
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

/** What the player must not miss. These show even with the HUD hidden. */
export function Banners({ app, session }: { app: App; session: Session }): JSX.Element {
  const { writeProblem, readProblem, damage, hasEdits } = useStore(session.save.status);
  const { wayBack, mode } = useStore(session.state);
  const { kind } = useStore(session.app.devices);
  const [damageSeen, setDamageSeen] = useState(0);
  const { corner, selection, pasting } = useStore(session.tools);
  const { chosen, errors } = useStore(app.shaderPacks);
  const mayHaveMore = Boolean(hasEdits || corner || selection || pasting || chosen || errors.length);
  const menus = useLazy(MENUS, mayHaveMore, ({ message }) => app.notices.say(message));
  const problem = writeProblem ?? readProblem;
  const canReachButtons = mode !== 'playing' || kind === 'touch';
  const others = damage.length - damageSeen - 1;
  return (
    <BannerStack place={mode === 'photo' ? 'photo-mode' : mode}>
      {problem && (
        <div class="banner trouble" role="alert">
          <p>
            <strong>{writeProblem ? 'Not saved.' : 'Part of the world cannot load.'}</strong> {problem} Your edits are
            kept while this page is open, and Sunhewn keeps trying.{!canReachButtons && ' Pause to export them.'}
          </p>
          {canReachButtons && <button onClick={() => session.report(session.exportWorld())}>Export</button>}
        </div>
      )}
      {others >= 0 && (
        <div class="banner trouble" role="alert">
          <p>
            {damage.at(-1)}. It has been set aside unchanged, and the land shows there without its edits.
            {others > 0 && ` The same goes for ${others} more.`}
          </p>
          {canReachButtons && <button onClick={() => setDamageSeen(damage.length)}>OK</button>}
        </div>
      )}
      {menus && <menus.ShaderBanners packs={app.shaderPacks} canReachButtons={canReachButtons} />}
      {mode !== 'photo' && menus && <menus.ToolBanner session={session} />}
      <FindingsBanner session={session} isHidden={mode === 'playing'} />
      <EditedBanner app={app} session={session} isHidden={mode === 'playing'} />
      {mode !== 'photo' && menus && <menus.EvictionBanner session={session} canReachButtons={canReachButtons} />}
      {wayBack && mode !== 'playing' && (
        <div class="banner">
          <p>A link brought you here.</p>
          <button onClick={() => session.settleWayBack(true)}>Go back to where I was</button>
          <button onClick={() => session.settleWayBack(false)}>Stay</button>
        </div>
      )}
    </BannerStack>
  );
}
