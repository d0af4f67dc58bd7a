import { type JSX, render } from 'preact';
import type { App } from '../game/app';
import { FailureScreen, LoadingScreen } from './covers';
import { Hud } from './hud/hud';
import { navigateByKey, runMenuCommand } from './menu-navigation';
import { TitleScreen } from './menus/title-screen';
import './styles/base.css';
import './styles/hud.css';
import './styles/menus.css';
import { useStore } from './use-store';

function CurrentScreen({ app }: { app: App }): JSX.Element {
  const { screen } = useStore(app);
  switch (screen.name) {
    case 'opening':
      return <LoadingScreen share={0} />;
    case 'title':
      return <TitleScreen app={app} view={screen.view} />;
    case 'world':
      return <Hud app={app} session={screen.session} />;
    case 'refused':
      return (
        <FailureScreen message={screen.message}>
          <button onClick={screen.retry}>Try again</button>
          <button onClick={() => app.showTitle()}>Title screen</button>
        </FailureScreen>
      );
  }
}

export function showApp(root: HTMLElement, app: App): void {
  const { devices } = app;
  devices.onMenuCommand = runMenuCommand;
  addEventListener('keydown', (event) => devices.board.isPlaying || navigateByKey(event));
  const markDevice = (): void => void (root.dataset.device = devices.value.kind);
  devices.subscribe(markDevice);
  markDevice();
  render(<CurrentScreen app={app} />, root);
}

export function showFailure(root: HTMLElement, message: string): void {
  render(<FailureScreen message={message} />, root);
}
