import { messageOf } from '../../core/input-error';
import { App } from '../../game/app';
import { Display } from '../../client/view/display';
import { parseLaunch, worldParameters } from '../../client/launch';
import { showApp, showFailure } from '../../game/ui/app-view';
import { BrowserCache } from '../storage/browser-cache';
import { BrowserStorage } from '../storage/browser-storage';
import { keepForOffline, switchToWaitingRelease } from './offline';
import { startHost } from './start-host';
import { startPlanner } from './start-planner';
import { startShrinker } from './start-shrinker';
import { openPreferences } from './stored-preferences';
import { registerPageContent } from './page-content';
import { addStartingBlocks } from './starting-blocks';

const canvas = document.getElementById('world') as HTMLCanvasElement;
const hud = document.getElementById('hud') as HTMLElement;

const PACK_KEYS = ['resourcePack', 'shaderPack', 'shaderPackChanges'];

const parameters = new URLSearchParams(location.search);
const packUrls = parameters.getAll('resourcePack');

const isJoinLink = (): boolean => /[#&]join\b/.test(location.hash);

/** Keeps the address such that a reload comes back to this screen, and to the player's saved place, not a link's. */
function showInAddress(app: App): void {
  const { screen } = app.value;
  if (screen.name !== 'title' && screen.name !== 'world') return;
  const save = screen.name === 'world' ? screen.session.save : null;
  const world = save && { ...(save.record.source ? {} : worldParameters(save.record.options)), world: save.id };
  const kept = new URLSearchParams({ ...world, ...app.graphics.linkParameters });
  const isJoined = screen.name === 'world' && !save;
  const keys = isJoined ? [...PACK_KEYS, 'name', 'color'] : PACK_KEYS;
  for (const [key, value] of parameters) if (keys.includes(key)) kept.append(key, value);
  const query = String(kept);
  history.replaceState(null, '', location.pathname + (query && `?${query}`) + (isJoined ? location.hash : ''));
}

function start(): void {
  const given = Object.fromEntries(parameters);
  const joins = isJoinLink() ? { name: given.name, color: given.color } : undefined;
  const launch = { ...parseLaunch(given), packUrls, joins };
  // This script's name has a hash of all the page's code.
  const cache = new BrowserCache(import.meta.url);
  const app = new App(
    new Display(canvas),
    { startHost, startPlanner, startShrinker, cache, storage: new BrowserStorage(), preferences: openPreferences() },
    launch,
  );
  const changes = parameters.get('shaderPackChanges');
  const { shaderPackUrl } = launch;
  if (changes && shaderPackUrl)
    new EventSource(changes).onmessage = () => app.packs.value.made?.shaders.reload(shaderPackUrl);
  app.graphics.subscribe(() => showInAddress(app));
  app.subscribe(() => {
    const { screen } = app.value;
    Object.assign(window, { sunhewn: screen.name === 'world' ? screen.session.game : undefined });
    showInAddress(app);
  });
  // Saving never waits for this. It only warns of leaving in the middle of a fill, or while storage or a server is out of reach.
  addEventListener('beforeunload', (event) => {
    const { screen } = app.value;
    if (screen.name === 'world' && screen.session.hasUnsavedEdits) event.preventDefault();
  });
  // A link that differs from the address only in its fragment does not load the page by itself.
  addEventListener('hashchange', () => isJoinLink() && location.reload());
  showApp(hud, app);
  if (import.meta.env.PROD)
    void keepForOffline(() =>
      app.notices.say('A new version of Sunhewn is ready. It starts when you next load the page.'),
    );
}

registerPageContent();
addStartingBlocks();
// With an `await` here, the bundler would stop merging chunks, and a first visit would fetch several stubs in turn.
switchToWaitingRelease()
  .then(start)
  .catch((error) => showFailure(hud, messageOf(error)));
