import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { App } from '../../game/app';
import { placeOf } from '../../game/saves/autosave';
import type { Session } from '../../game/session';
import { viewParameters, worldParameters } from '../../protocol/launch';
import { Dialog } from '../dialog';
import { promptFor } from '../hud/controls-hint';
import { useMenuCommand } from '../use-menu-command';
import { useStore } from '../use-store';
import { SettingsScreen } from './settings-screen';

function LinkDialog({ session, onClose }: { session: Session; onClose(): void }): JSX.Element {
  const [link] = useState(() => {
    const parameters = {
      ...worldParameters(session.save.record.options),
      ...viewParameters(placeOf(session.play), session.viewer.scene.hours),
    };
    return new URL(`?${new URLSearchParams(parameters)}`.replaceAll('%2C', ',').replaceAll('%3A', ':'), location.href)
      .href;
  });
  const [isCopied, setIsCopied] = useState(false);
  // Where the clipboard is refused, the link is there to be copied by hand.
  useLayoutEffect(
    () =>
      void navigator.clipboard?.writeText(link).then(
        () => setIsCopied(true),
        () => {},
      ),
    [link],
  );
  return (
    <Dialog title={isCopied ? 'Link copied' : 'Link to this view'} kind="small" onClose={onClose}>
      <input
        readOnly
        autofocus
        aria-label="Link"
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <p>
        It carries the seed, this place and the time of day, but no edits. To share what you built, export the world.
      </p>
    </Dialog>
  );
}

/** It keeps to one side, so that a click anywhere else goes to the world and resumes. */
export function PauseMenu({ app, session }: { app: App; session: Session }): JSX.Element {
  const [dialog, setDialog] = useState<'settings' | 'link' | 'unsaved' | null>(null);
  const { kind } = useStore(app.devices);
  const { writeProblem } = useStore(session.save.status);
  const { isChanging } = useStore(session.state);
  const menu = useRef<HTMLElement>(null);
  useLayoutEffect(() => menu.current?.querySelector('button')?.focus(), []);
  useMenuCommand(menu, (command) => {
    if (command === 'back') session.resume();
    return command === 'back';
  });
  const close = (): void => setDialog(null);
  const exportWorld = (): void => session.report(session.exportWorld());

  return (
    <>
      <p class="resume-hint">{promptFor(kind, 'resume')}</p>
      <nav class="pause scrolls" aria-label="Paused" ref={menu}>
        <h2>{session.save.record.name}</h2>
        <button class="primary" autofocus onClick={() => session.resume()}>
          Resume
        </button>
        <button onClick={() => setDialog('settings')}>Settings</button>
        <button onClick={() => session.state.update({ mode: 'map' })}>Map</button>
        <button onClick={() => session.state.update({ mode: 'command' })}>Command</button>
        <button onClick={() => setDialog('link')}>Copy a link</button>
        <button disabled={isChanging} onClick={exportWorld}>
          Export
        </button>
        <button
          disabled={isChanging}
          onClick={() => void app.quit(session).then((left) => left || setDialog('unsaved'))}
        >
          Save and quit
        </button>
        {!writeProblem && (
          <p class="note">
            {isChanging ? 'A change is under way. It is saved when it is whole.' : 'Saved in this browser as you play.'}
          </p>
        )}
      </nav>
      {dialog === 'settings' && <SettingsScreen app={app} onClose={close} />}
      {dialog === 'link' && <LinkDialog session={session} onClose={close} />}
      {dialog === 'unsaved' && (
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
