// Gathers what a game's options ask for, from its blocks to its save, and frees it all when the game is destroyed.
import type { GameOptions } from '../api/options';
import { fetched } from '../core/fetched';
import { type CodedError, InputError } from '../core/input-error';
import { Store } from '../core/store';
import { START_HOUR } from '../engine/storage/world-defaults';
import type { StartHost } from '../protocol/host-messages';
import type { Speaker } from './audio/speaker';
import { openBlocks } from './blocks/open-blocks';
import { startingHotbar } from './blocks/starting-hotbar';
import { Client } from './client';
import { useResourcePacks } from './game/pack-api';
import type { GamePlatform, OpenedFile } from './game/platform';
import { checkGround, type Launch, worldOptionsOf } from './launch';
import { pause } from './pause';
import { ColumnMemory } from './saves/column-memory';
import type { WorldSave } from './saves/world-save';
import { serveCustomTerrain } from './terrain/custom-terrain';
import { readTerrain } from './terrain/terrain-options';
import { Display } from './view/display';
import { Graphics, type GraphicsPreferences } from './view/graphics';
import { Viewer } from './view/viewer';
import { loadImage } from './world/load-image';
import { startWorld } from './world/start-world';

/** A game that has not asked for night or rain should not find itself in them. */
const PREFERENCES: GraphicsPreferences = {
  preset: null,
  presetWasPicked: false,
  settings: { daylightCycle: false, weatherCycle: false },
};

interface Request {
  options: GameOptions;
  launch: Launch;
  platform: GamePlatform;
  speaker: Speaker;
  report(error: CodedError): void;
  /** Aborts when the game is destroyed. */
  signal: AbortSignal;
}

/** The game may have been destroyed while the resource was waited for. Then it is freed at once, and this throws. */
function own<Resource>(signal: AbortSignal, resource: Resource, free: (resource: Resource) => unknown): Resource {
  if (signal.aborted) free(resource);
  signal.throwIfAborted();
  signal.addEventListener('abort', () => free(resource));
  return resource;
}

async function usePacks({ options: { resourcePacks }, platform, signal }: Request): Promise<void> {
  if (resourcePacks === undefined) return;
  const warnings = own(signal, await useResourcePacks(platform, resourcePacks), () => useResourcePacks(platform, []));
  for (const warning of warnings) console.warn(warning);
}

/** The world as it is before any save. */
async function openSource({ options: { open }, launch, platform, signal }: Request): Promise<OpenedFile> {
  if (open !== undefined) return platform.openFile(launch, signal, open instanceof Blob ? open : undefined);
  checkGround(launch.ground, false);
  const opening = { world: worldOptionsOf(launch.world), source: null };
  return { opening, columns: [], entities: [], record: { player: null, hours: START_HOUR } };
}

async function openSave(
  { options: { save: name }, launch, platform }: Request,
  fresh: OpenedFile,
): Promise<WorldSave | null> {
  if (name === undefined) return null;
  const [{ openNamedSave }, storage] = await Promise.all([import('./saves/named-save'), platform.openStorage()]);
  const save = await openNamedSave(storage, name, fresh);
  const { options } = save.record;
  const wanted = { ...launch.world, ...(options.terrain === 'custom' && { terrain: fresh.opening.world.terrain }) };
  if (options.terrain !== 'natural') delete wanted.generator;
  const field = (['terrain', 'seed', 'generator'] as const).find(
    (key) => (wanted[key] ?? options[key]) !== options[key],
  );
  if (!field) return save;
  save.close();
  const source = options.terrain === 'custom' ? 'terrain of your own' : `the ${field} "${options[field]}"`;
  const message = `The save "${name}" was built on ${source}. Give that, or use another save.`;
  throw new InputError(message, 'invalid-input', { field });
}

/** Edits that are still on their way through the host must reach the save before the host stops. */
async function closeInOrder(client: Client): Promise<void> {
  client.view.stop();
  if (client.autosave) {
    // Calls that were made just before `destroy` are sent by then.
    await pause(0);
    await client.autosave.flush().catch(() => {});
  }
  client.close();
}

export async function openClient(request: Request): Promise<Client> {
  const { options, launch, platform, speaker, report, signal } = request;
  const visit =
    options.server === undefined ? undefined : new (await fetched(import('./server/joined-game'))).PlayedVisit(options);
  const terrain = await readTerrain(options, launch, signal);
  if (terrain) launch.world.terrain = 'custom';
  const blocks = own(signal, await openBlocks(options, loadImage), (opened) => opened.close());
  const hotbar = options.player === false ? null : await startingHotbar(options, blocks, platform.startingHotbar);
  const display = own(signal, await Display.open(options.canvas), (opened) => opened.dispose());
  await usePacks(request);
  const fresh = await openSource(request);
  const save = await openSave(request, fresh);

  const startHost: StartHost = (onMessage, onDeath) => platform.startHost(onMessage, onDeath, blocks.own);
  const world = save?.record.options ?? fresh.opening.world;
  const { source } = fresh.opening;
  // A saved world stands on the ground that it was left on, unless the game names one.
  if (source && save?.record.player) source.ground = launch.ground ?? save.record.ground;
  const opening = { ...fresh.opening, world, customTerrain: terrain?.shape };
  const host = startWorld({
    startHost: visit?.through(startHost) ?? startHost,
    opening,
    columns: save ?? new ColumnMemory(fresh.columns, fresh.entities),
  });
  host.blockScope = blocks.scope;
  if (terrain) serveCustomTerrain(host, terrain.painter, report, signal);
  // `Viewer.open` hears of its failure, unless the game is destroyed first.
  host.shape.catch(() => {});
  let close: () => unknown = () => {
    host.stop();
    save?.close();
  };
  own(signal, host, () => close());

  const graphics = new Graphics(new Store(PREFERENCES), launch);
  // Where a saved world was left, and at what time, outweighs where a new one starts.
  const record = save?.record ?? (await visit?.arrive(host, hotbar));
  const played = record?.player ? record : null;
  launch.position ??= visit?.spawn;
  const start = played ? { world: {}, settings: {} } : launch;
  const viewer = await Viewer.open(display, host, graphics.value.settings, start, played ?? fresh.record);
  if (signal.aborted) viewer.close();
  signal.throwIfAborted();
  const flying = played?.player?.flying ?? (options.open !== undefined && !launch.position && 'ifInAir');
  const client = new Client({ viewer, graphics, speaker, hotbar, save, visit }, flying);
  close = () => closeInOrder(client);
  return client;
}
