import type { Game } from '../api/game';
import type { GameOptions } from '../api/options';
import { CodedError, InputError, withCode } from '../core/input-error';
import { Store } from '../core/store';
import { START_HOUR } from '../engine/storage/world-defaults';
import { type Launch, worldOptionsOf } from './launch';
import { Speaker } from './audio/speaker';
import { Client } from './client';
import { gameApi } from './game/game-api';
import { packApi, useResourcePacks } from './game/pack-api';
import type { GamePlatform, OpenedFile } from './game/platform';
import { readOptions } from './game/read-options';
import { readButtons } from './input/own-buttons';
import { takeControls } from './input/take-controls';
import { pause } from './pause';
import { configurePlayer } from './player/configure-player';
import { ColumnMemory } from './saves/column-memory';
import type { WorldSave } from './saves/world-save';
import { claimCanvas } from './view/claim-canvas';
import { Display } from './view/display';
import { Graphics, type GraphicsPreferences } from './view/graphics';
import { Viewer } from './view/viewer';
import { HostClient } from './world/host-client';
import { pagePacks } from './world/page-packs';
import type { ScriptEvents } from './game/script-events';
import { serveCustomTerrain } from './terrain/custom-terrain';
import { readTerrain } from './terrain/terrain-options';
import { openBlocks } from './blocks/open-blocks';
import { startingHotbar } from './blocks/starting-hotbar';
import { loadImage } from './world/load-image';
import type { StartHost } from '../protocol/host-messages';

const VOLUME = 0.7;
/** A game that has not asked for a night should not find itself in one. */
const DEFAULT_SETTINGS = { daylightCycle: false };

/** Resolves once the world shows. Whatever it has started is stopped again if it fails. */
export async function createGame(options: GameOptions, platform: GamePlatform): Promise<Game> {
  const launch = readOptions(options);
  const buttons = readButtons(options.buttons);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const destroy = (): void => lifetime.abort(new CodedError('The game was destroyed.', 'destroyed'));
  if (options.signal?.aborted) destroy();
  options.signal?.addEventListener('abort', destroy, { signal });
  try {
    signal.throwIfAborted();
    claimCanvas(options.canvas, options.player !== false, signal);
    const speaker = new Speaker(VOLUME, signal);
    // A handler for errors can be added only once the game has been returned, so earlier ones wait for that.
    let startReporting: (events: ScriptEvents) => void;
    const reporting = new Promise<ScriptEvents>((resolve) => (startReporting = resolve));
    const report = (error: CodedError): void => void reporting.then((events) => events.report(error));
    const client = await openClient(options, launch, platform, { speaker, report }, signal);
    const { play, view, viewer, scriptEvents } = client;
    const packs = packApi({ events: scriptEvents, keepOpen: async () => viewer, redraw() {} }, platform);
    const game = gameApi(client, { ...packs, destroy });
    if (options.player === false) {
      play.hasPlayer = false;
      play.visuals.hidesBody = true;
      game.setCamera({});
    } else {
      configurePlayer(play, options.player ?? {});
      takeControls(client, speaker, buttons);
    }
    if (options.shaderPack !== undefined) warn(await game.useShaderPack(options.shaderPack));
    await view.started;
    signal.throwIfAborted();
    view.signal.throwIfAborted();
    play.dayRuns = true;
    setTimeout(() => startReporting(scriptEvents));
    return game;
  } catch (error) {
    const cause = signal.aborted ? signal.reason : error;
    destroy();
    throw withCode(cause, 'internal');
  }
}

function warn(warnings: string[]): void {
  for (const warning of warnings) console.warn(warning);
}

/** Gives back what has been taken when the game is destroyed, which may be while it was being waited for. */
function own<Resource>(resource: Resource, free: (resource: Resource) => unknown, signal: AbortSignal): Resource {
  if (signal.aborted) free(resource);
  signal.throwIfAborted();
  signal.addEventListener('abort', () => free(resource));
  return resource;
}

async function openSave(name: string, fresh: OpenedFile, launch: Launch, platform: GamePlatform): Promise<WorldSave> {
  const [{ openNamedSave }, storage] = await Promise.all([import('./saves/named-save'), platform.openStorage()]);
  const save = await openNamedSave(storage, name, fresh);
  const { options } = save.record;
  const field = (['seed', 'terrain'] as const).find((key) => (launch.world[key] ?? options[key]) !== options[key]);
  if (!field) return save;
  save.close();
  const message = `The save "${name}" was built on the ${field} "${options[field]}". Give that, or use another save.`;
  throw new InputError(message, 'invalid-input', { field });
}

async function openClient(
  options: GameOptions,
  launch: Launch,
  platform: GamePlatform,
  { speaker, report }: { speaker: Speaker; report: (error: CodedError) => void },
  signal: AbortSignal,
): Promise<Client> {
  const { open, resourcePacks } = options;
  const terrain = readTerrain(options, launch, signal);
  if (terrain) launch.world.terrain = 'custom';
  const blocks = own(await openBlocks(options, loadImage), (opened) => opened.close(), signal);
  const hotbar = await startingHotbar(options, blocks, platform.startingHotbar);
  const display = own(await Display.open(options.canvas), (opened) => opened.dispose(), signal);
  if (resourcePacks !== undefined) {
    const used = await useResourcePacks(platform, resourcePacks);
    warn(own(used, () => useResourcePacks(platform, []), signal));
  }
  const fresh: OpenedFile =
    open === undefined
      ? {
          opening: { world: worldOptionsOf(launch.world), source: null },
          columns: [],
          entities: [],
          record: { player: null, hours: START_HOUR },
        }
      : await platform.openFile(launch, signal, open instanceof Blob ? open : undefined);
  const save = options.save === undefined ? null : await openSave(options.save, fresh, launch, platform);
  const opening = { ...fresh.opening, ...(save && { world: save.record.options }), packs: pagePacks.value.rules };
  const columns = save ?? new ColumnMemory(fresh.columns, fresh.entities);
  const startHost: StartHost = (onMessage, onDeath) => platform.startHost(onMessage, onDeath, blocks.own);
  const host = new HostClient(startHost, { ...opening, customTerrain: terrain?.shape }, columns);
  host.blockScope = blocks.scope;
  if (terrain) serveCustomTerrain(host, terrain.painter, report, signal);
  host.shape.catch(() => {});

  let client: Client | undefined = undefined;
  own(
    host,
    async () => {
      client?.view.stop();
      // Edits that are still on their way through the host must reach the save.
      if (client?.autosave)
        await pause(0)
          .then(() => client?.autosave?.flush())
          .catch(() => {});
      if (client) client.viewer.close();
      else host.stop();
      save?.close();
    },
    signal,
  );

  const graphics = new Graphics(
    new Store<GraphicsPreferences>({ preset: null, presetWasPicked: false, settings: DEFAULT_SETTINGS }),
    launch,
  );
  const played = save?.record.player ? save.record : null;
  // Where a saved world was left, and at what time, outweighs where a new one starts.
  const viewer = await Viewer.open(
    display,
    host,
    graphics.value.settings,
    played ? { world: {}, settings: {} } : launch,
    played ?? fresh.record,
  );
  own(viewer, () => client ?? viewer.close(), signal);
  const flying = played?.player?.flying ?? (open !== undefined && !launch.position && 'ifInAir');
  return (client = new Client({ viewer, graphics, speaker, hotbar, save }, flying));
}
