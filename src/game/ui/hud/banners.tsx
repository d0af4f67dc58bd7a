import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app';
import { isJoined, type Session } from '../../session';
import { MENUS } from '../lazy-menus';
import { TOGETHER } from '../together/lazy';
import { useLazy } from '../use-lazy';
import { useStore } from '../use-store';
import { BannerStack } from './banner-stack';

/** What the player must not miss. These show even with the HUD hidden. */
export function Banners({ app, session }: { app: App; session: Session }): JSX.Element {
  const { writeProblem, readProblem, damage, hasEdits } = useStore(session.saveStatus);
  const { wayBack, mode } = useStore(session.state);
  const { kind } = useStore(session.app.devices);
  const [damageSeen, setDamageSeen] = useState(0);
  const { corner, selection, pasting } = useStore(session.tools);
  const { made: packs } = useStore(app.packs);
  const mayHaveMore = Boolean(session.record.source || hasEdits || corner || selection || pasting || packs);
  const menus = useLazy(MENUS, mayHaveMore, ({ message }) => app.notices.say(message));
  const together = TOGETHER.module;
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
      {together && isJoined(session) && <together.TogetherBanners session={session} />}
      {menus && packs && <menus.ShaderBanners packs={packs.shaders} canReachButtons={canReachButtons} />}
      {mode !== 'photo' && menus && <menus.ToolBanner session={session} />}
      {menus && <menus.FindingsBanner session={session} isHidden={mode === 'playing'} />}
      {menus && <menus.EditedBanner app={app} session={session} isHidden={mode === 'playing'} />}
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
