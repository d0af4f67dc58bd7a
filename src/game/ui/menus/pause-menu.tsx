import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { App } from '../../app';
import { describeFindings } from '../../files/describe-findings';
import { isJoined, type Session } from '../../session';
import { Dialog } from '../dialog';
import { promptFor } from '../hud/controls-hint';
import { install, useIsAtRisk } from '../hud/eviction-notice';
import { HOST_DIALOG, TOGETHER } from '../together/lazy';
import { useLazy } from '../use-lazy';
import { useMenuCommand } from '../use-menu-command';
import { useStore } from '../use-store';
import { BuildDialog } from './build-dialog';
import { FindingsDialog } from './findings-dialog';
import { LinkDialog } from './link-dialog';
import { SettingsScreen } from './settings-screen';
import { UnsentDialog } from './unsent-dialog';
import { dimensionTitle } from './world-list';

/** It keeps to one side, so that a click anywhere else goes to the world and resumes. */
export function PauseMenu({ app, session }: { app: App; session: Session }): JSX.Element {
  const [dialog, setDialog] = useState<
    'settings' | 'link' | 'unsaved' | 'builds' | 'findings' | 'invite' | 'players' | null
  >(null);
  const { kind } = useStore(app.devices);
  const { writeProblem, hasEdits } = useStore(session.saveStatus);
  const isAtRisk = useIsAtRisk(session);
  const { isChanging } = useStore(session.state);
  const menu = useRef<HTMLElement>(null);
  useLayoutEffect(() => menu.current?.querySelector('button')?.focus(), []);
  useMenuCommand(menu, (command) => {
    if (command === 'back') session.closeMenu();
    return command === 'back';
  });
  const { save } = session;
  const { source } = session.record;
  const { build, dimensions, hasMap } = session.game.world();
  const { leftOut } = session.world;
  const hasFindings = describeFindings(useStore(session.findings)).length > 0;
  const close = (): void => setDialog(null);
  useLayoutEffect(() => void (dialog === 'unsaved' && save && !writeProblem && close()), [dialog, writeProblem]);
  const giveUp = ({ message }: Error): void => (app.notices.say(message), close());
  const together = useLazy(TOGETHER, !save && (dialog === 'invite' || dialog === 'players'), giveUp);
  const hosting = useLazy(HOST_DIALOG, save !== null && dialog === 'invite', giveUp);
  const exportWorld = (): void => session.report(session.exportWorld());
  const invite = <button onClick={() => setDialog('invite')}>Invite</button>;

  return (
    <>
      <p class="resume-hint">{promptFor(kind, 'resume')}</p>
      <nav class="pause scrolls" aria-label="Paused" ref={menu}>
        <h2>{session.record.name}</h2>
        <button class="primary" autofocus onClick={() => session.closeMenu()}>
          Resume
        </button>
        {!save && <button onClick={() => setDialog('players')}>Players</button>}
        {!save && <button onClick={() => session.state.update({ mode: 'chat' })}>Chat</button>}
        {!save && invite}
        <button onClick={() => setDialog('settings')}>Settings</button>
        {session.photoMode.hasCamera ? (
          <button onClick={() => session.resume()}>{build ? 'Walk in' : 'Play'}</button>
        ) : (
          <button onClick={() => void session.takePhotos({})}>Photo mode</button>
        )}
        {hasMap && <button onClick={() => session.state.update({ mode: 'map' })}>Map</button>}
        {save && dimensions.length > 1 && (
          <select
            aria-label="Dimension"
            value={source?.dimension ?? ''}
            onChange={({ currentTarget }) => {
              session.report(app.changeDimension(session, currentTarget.value));
              // This menu stays only if the change is refused or called off.
              currentTarget.value = source?.dimension ?? '';
            }}
          >
            {dimensions.map((id) => (
              <option key={id} value={id}>
                {dimensionTitle(id)}
              </option>
            ))}
          </select>
        )}
        {session.mayBuild && <button onClick={() => setDialog('builds')}>Schematics</button>}
        {source && hasEdits && (
          <button onClick={() => session.report(app.openOriginal(session))}>Open the original</button>
        )}
        {hasFindings && <button onClick={() => setDialog('findings')}>What is not shown</button>}
        <button onClick={() => session.state.update({ mode: 'command' })}>Command</button>
        {save && source?.url !== null && <button onClick={() => setDialog('link')}>Copy a link</button>}
        {save && invite}
        {save && (
          <button disabled={isChanging} onClick={exportWorld}>
            Export
          </button>
        )}
        <button
          disabled={isChanging && save !== null}
          onClick={() => void app.quit(session).then((left) => left || setDialog('unsaved'))}
        >
          {save ? 'Save and quit' : 'Leave'}
        </button>
        {leftOut && <p class="note">{leftOut}</p>}
        {save && !writeProblem && (
          <p class="note">
            {isChanging ? 'A change is under way. It is saved when it is whole.' : 'Saved in this browser as you play.'}
            {isAtRisk && ' The browser may delete it, unless Sunhewn is installed.'}
          </p>
        )}
        {isAtRisk && <button onClick={() => void install(session)}>Install</button>}
      </nav>
      {dialog === 'settings' && <SettingsScreen app={app} onClose={close} />}
      {dialog === 'builds' && <BuildDialog app={app} session={session} onClose={close} />}
      {dialog === 'findings' && <FindingsDialog session={session} onClose={close} />}
      {dialog === 'invite' && save && hosting && <hosting.HostDialog session={session} onClose={close} />}
      {dialog === 'invite' && isJoined(session) && together && (
        <together.InviteDialog session={session} onClose={close} />
      )}
      {dialog === 'players' && isJoined(session) && together && (
        <together.PlayersDialog session={session} onClose={close} />
      )}
      {dialog === 'link' && <LinkDialog session={session} onClose={close} />}
      {dialog === 'unsaved' && !save && <UnsentDialog app={app} session={session} onClose={close} />}
      {dialog === 'unsaved' && save && (
        <Dialog title="The world could not be saved" kind="small" onClose={close}>
          <p>{writeProblem} If you leave now, your latest edits will be lost, unless you export them first.</p>
          <div class="buttons">
            <button class="primary" autofocus onClick={exportWorld}>
              Export
            </button>
            <button class="danger" onClick={() => app.showTitle()}>
              Leave anyway
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
