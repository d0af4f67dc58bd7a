import { type JSX, render } from 'preact';
import type { App } from '../app';
import type { Opening } from '../screens';
import { FailureScreen, LoadingScreen } from './covers';
import { DropTarget } from './drop-target';
import { FileButton } from './file-button';
import { Hud } from './hud/hud';
import { NoticeLine } from './hud/notice-line';
import { navigateByKey, runMenuCommand } from './menu-navigation';
import { TitleScreen } from './menus/title-screen';
import { QuestionDialog } from './question-dialog';
import './styles/base.css';
import '../../client/input/controls.css';
import './styles/hud.css';
import './styles/menus.css';
import './styles/panels.css';
import './styles/touch.css';
import { clickWithAnyFinger } from './second-finger';
import { useStore } from './use-store';

function OpeningScreen({ app, opening }: { app: App; opening: Opening }): JSX.Element {
  return <LoadingScreen {...useStore(opening.job)} onCancel={() => app.showTitle()} />;
}

function CurrentScreen({ app }: { app: App }): JSX.Element {
  const { screen } = useStore(app);
  switch (screen.name) {
    case 'opening':
      return <OpeningScreen app={app} opening={screen} />;
    case 'title':
      return <TitleScreen app={app} view={screen.view} />;
    case 'world':
      return <Hud app={app} session={screen.session} />;
    case 'refused':
      return (
        <FailureScreen message={screen.message}>
          {screen.needs && (
            <FileButton
              primary
              picksFolder={screen.needs.source.isFolder}
              onChoose={(chosen) => void app.files.open(chosen)}
            >
              Find it
            </FileButton>
          )}
          {screen.instead && <button onClick={screen.instead.run}>{screen.instead.label}</button>}
          {screen.reloads ? (
            <button onClick={() => location.reload()}>Reload</button>
          ) : (
            <button onClick={screen.retry}>Try again</button>
          )}
          <button onClick={() => app.showTitle()}>Title screen</button>
        </FailureScreen>
      );
  }
}

export function showApp(root: HTMLElement, app: App): void {
  const { devices } = app;
  devices.events.on('menuCommand', runMenuCommand);
  clickWithAnyFinger();
  addEventListener(
    'contextmenu',
    (event) => (event.target as Element).closest?.('input, textarea, .chat-history') || event.preventDefault(),
  );
  addEventListener('keydown', (event) => devices.board.isPlaying || navigateByKey(event));
  const markDevice = (): void => void (root.dataset.device = devices.value.kind);
  devices.subscribe(markDevice);
  markDevice();
  render(
    <>
      <CurrentScreen app={app} />
      <QuestionDialog questions={app.questions} />
      <NoticeLine notices={app.notices} />
      <DropTarget files={app.files} />
    </>,
    root,
  );
}

export function showFailure(root: HTMLElement, message: string): void {
  render(<FailureScreen message={message} />, root);
}
