import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { App } from '../../app';
import type { ShellWorld } from '../../../client/shell';
import type { WorldEntry } from '../../saves/library';
import { MENUS } from '../lazy-menus';
import { Logo } from '../logo';
import { useLazy } from '../use-lazy';
import { useStore } from '../use-store';
import { EXAMPLE_URL } from './example';

/** Covers the canvas until the view has something to show, and then fades away. */
function Curtain({ view }: { view: ShellWorld }): JSX.Element {
  const { loading, failure } = useStore(view.status);
  return <div class={loading === null && !failure ? 'curtain lifted' : 'curtain'} />;
}

export function TitleScreen({ app, view }: { app: App; view: ShellWorld | null }): JSX.Element {
  const [dialog, setDialog] = useState<'worlds' | 'open' | 'settings' | null>(null);
  const [latest, setLatest] = useState<WorldEntry | undefined>();
  // The buttons wait for the menus, so that no key that follows a press is lost. Without those, a world can still be played.
  const [hasFailed, setFailed] = useState(false);
  const isReady = useLazy(MENUS, true, () => setFailed(true)) !== undefined || hasFailed;
  const menus = useLazy(MENUS, dialog !== null, ({ message }) => [setDialog(null), app.notices.say(message)]);
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), [isReady]);
  // The list of worlds says why, if storage cannot be read.
  useEffect(
    () =>
      void app.library.list().then(
        (entries) => setLatest(entries.find(({ record }) => record)),
        () => {},
      ),
    [app, dialog],
  );

  return (
    <div class="title">
      {view ? <Curtain view={view} /> : <div class="curtain" />}
      <Logo />
      {isReady && (
        <nav>
          <button class="primary" ref={first} autofocus onClick={() => void app.playLatest()}>
            {latest ? 'Continue' : 'Play'}
            {latest && <small>{latest.name}</small>}
          </button>
          <button onClick={() => setDialog('worlds')}>Worlds</button>
          <button onClick={() => setDialog('open')}>Open a Minecraft file</button>
          <button onClick={() => void app.files.openUrl(EXAMPLE_URL)}>See a build</button>
          <button onClick={() => setDialog('settings')}>Settings</button>
        </nav>
      )}
      <p class="small-print">Not affiliated with Mojang or Microsoft.</p>
      {dialog === 'worlds' && menus && <menus.WorldList app={app} onClose={() => setDialog(null)} />}
      {dialog === 'open' && menus && <menus.OpenDialog app={app} onClose={() => setDialog(null)} />}
      {dialog === 'settings' && menus && <menus.SettingsScreen app={app} onClose={() => setDialog(null)} />}
    </div>
  );
}
