// Loaded only by a page that joins a server.
import type { ServerEnding, ServerLink, ServerState } from '../../api/server';
import { STARTING_HOTBAR } from '../../content/starting-hotbar';
import {
  cameraOptionsOf,
  ColumnMemory,
  type Launch,
  loadVisit,
  type ShellWorld,
  wantsPhoto,
  worldOptionsOf,
} from '../../client/shell';
import { fetched } from '../../core/fetched';
import { CodedError, InputError } from '../../core/input-error';
import { loadBlocksNamed } from '../../engine/blocks/block-sets';
import type { Opening, Screen, WorldRequest } from '../screens';
import { type AppServices, Session } from '../session';
import { Together } from './together';

/** As much of the app as joining needs. */
interface App extends AppServices {
  openWorld(wanted: WorldRequest): Promise<ShellWorld>;
  join(launch: Launch): Promise<void>;
  goTo(screen: Screen): void;
}

const PROBE_MS = 2000;
const UNREACHABLE = 'The server could not be reached. It may have been stopped, or be on another network.';

/**
 * The service worker would go on giving this page the release that it holds. Without it, the next load has the server's, and
 * installs it again.
 */
async function forgetRelease(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (!registration) return;
  await registration.unregister();
  // While another tab uses the old worker, Chromium revives it for the next page that registers. It then fetches what it lacks.
  const page = new URL('index.html', registration.scope);
  for (const name of await caches.keys()) await (await caches.open(name)).delete(page, { ignoreSearch: true });
}

/** The site's code comes from the same server, so its absence may first show as a failure to fetch that. */
async function explain(error: unknown): Promise<never> {
  const code = error instanceof CodedError && error.code;
  if (code === 'wrong-version') await forgetRelease();
  if (code !== 'network' && code !== 'internal') throw error;
  const answer = await fetch(location.pathname, { method: 'HEAD', signal: AbortSignal.timeout(PROBE_MS) }).catch(
    () => null,
  );
  throw answer?.ok ? error : new InputError(UNREACHABLE, 'network');
}

/** Shows whatever the server refuses, and in the end why the visit has ended. */
function watchServer(app: App, { game, world }: Session, retry: () => void): void {
  const server = game.server() as ServerLink;
  async function showEnding({ reason, message, lostEdits }: ServerEnding): Promise<void> {
    const reloads = reason === 'release';
    if (reloads) await forgetRelease();
    const lost = ` Your last ${lostEdits === 1 ? 'edit' : `${lostEdits} edits`} may not have been saved.`;
    if (!world.signal.aborted)
      app.goTo({ name: 'refused', message: message + (lostEdits ? lost : ''), retry, reloads });
  }
  const check = ({ ending }: ServerState): unknown => ending && showEnding(ending);
  game.on('error', ({ message }) => server.state().ending ?? app.notices.say(message));
  game.on('server', check);
  check(server.state());
}

/** Joins the world of the page's own link. */
export async function joinServer(app: App, launch: Launch, { job, lifetime: { signal } }: Opening): Promise<Session> {
  job.update({ label: 'Joining' });
  const [{ PlayedVisit }] = await fetched(
    Promise.all([loadVisit(), app.packs.ready(), loadBlocksNamed(STARTING_HOTBAR)]),
  );
  const visit = new PlayedVisit({ ...launch.joins, server: location.href });
  const { hours, weather } = launch;
  const isLinked = launch.position !== undefined || launch.view !== undefined;
  visit.isPlacedByLink = isLinked;
  const world = await app
    .openWorld({
      visit,
      opening: { world: worldOptionsOf({}), usesCache: true },
      columns: new ColumnMemory(),
      played: { save: null, hotbar: { slots: [...STARTING_HOTBAR], selected: 0 }, isLinked },
      launch: { ...launch, ground: undefined },
      signal,
      onProgress: (share) => job.update({ share }),
    })
    .catch(explain);
  const session = new Session(world, null, app, new Together(world.game));
  watchServer(app, session, () => void app.join({ world: {}, settings: {}, joins: launch.joins }));
  if (isLinked) session.state.update({ wayBack: visit.record.player });
  if (wantsPhoto(launch)) await session.takePhotos({ ...cameraOptionsOf(launch), hours, weather });
  else if (hours !== undefined || weather)
    app.notices.say('In a shared world, a link does not set the time or the weather');
  signal.throwIfAborted();
  return session;
}
