// What `level.dat` says, and the files that parts of it have moved to.
import type { Pose } from '../../../core/camera';
import { type Vec3, WORLD_LIMIT } from '../../../core/coordinates';
import { clamp, wrap } from '../../../core/math';
import { findFile, type Input, type OnNote } from '../../../io/files';
import { piecesOf } from '../../../io/compression/pieces';
import { damaged, naming, noting, unlessDamaged } from '../../../io/faults';
import { MAX_CHUNK_BYTES } from '../../../io/limits';
import type { Compound } from '../nbt/compound';
import { readNbt } from '../nbt/read-nbt';
import { withNamespace } from '../state-text';
import { numberedDimension, OVERWORLD } from './dimension-ids';
import { type ForgeRegistry, readForgeRegistry } from './forge-registry';

export const SETTINGS_PATH = 'data/minecraft/world_gen_settings.dat';

/** Its position is the feet's. */
export interface Whereabouts extends Pose {
  dimension: string;
}

export interface Level {
  name?: string;
  dataVersion?: number;
  seed?: string;
  player?: Whereabouts;
  spawn?: Whereabouts;
  registry: ForgeRegistry;
  /** How each dimension is made, by its id. */
  dimensions?: Compound;
  /** As in `file/tall.zip`. */
  disabledPacks?: unknown[];
  /** It says that only Mojang's own game, with no data pack added, has ever saved it. */
  isVanilla?: boolean;
  /** It says that it was not last saved by a Bukkit server. */
  isNotBukkit?: boolean;
}

function toHex(bytes: Uint8Array | undefined): string | undefined {
  return bytes && Array.from(bytes.subarray(-16), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function whereabouts(
  tags: Compound,
  dimensionKey: string,
  position?: number[],
  yaw = 0,
  pitch = 0,
): Whereabouts | undefined {
  if (!position?.every((at) => Math.abs(at) < WORLD_LIMIT)) return undefined;
  const name = tags.string(dimensionKey);
  const dimension = name ? withNamespace(name) : numberedDimension(tags.integer(dimensionKey) ?? 0);
  return { dimension, position: position as Vec3, yaw: wrap(yaw, 360), pitch: clamp(pitch, -90, 90) };
}

function spawnIn(data: Compound): Whereabouts | undefined {
  const spawn = data.compound('spawn');
  if (spawn) return whereabouts(spawn, 'dimension', spawn.cell('pos'), spawn.number('yaw'));
  const position = ['SpawnX', 'SpawnY', 'SpawnZ'].map((name) => data.integer(name) ?? NaN);
  const found = whereabouts(data, '', position, data.number('SpawnAngle'));
  return found && { ...found, dimension: OVERWORLD };
}

/** The owner's file, or the only one. A server has many players, and none is the reader. */
function playerPath(paths: Iterable<string>, root: string, data: Compound): string | undefined {
  const players = [...paths].filter(
    (path) =>
      path.startsWith(root) && /^(playerdata|players|players\/data)\/[^/]+\.dat$/i.test(path.slice(root.length)),
  );
  const owner = toHex(data.rawValue('singleplayer_uuid'));
  const owners = players.filter((path) => path.toLowerCase().replaceAll('-', '').endsWith(`/${owner}.dat`));
  return owners[0] ?? (players.length === 1 ? players[0] : undefined);
}

function readTags(
  { name, files }: Input,
  onNote: OnNote,
  path?: string,
  key?: string,
): Promise<Compound | null | undefined> {
  const readOrThrow = async (): Promise<Compound | undefined> => {
    const source = path === undefined ? undefined : findFile(files, path);
    const bytes = await source?.read(0, Math.min(source.size, MAX_CHUNK_BYTES));
    return naming(`${name}: ${path}`, () => {
      const tags = bytes && readNbt(piecesOf(bytes), noting(`${name}: ${path}`, onNote));
      if (tags && key && !tags.compound(key)) throw damaged(`it has no ${key}`);
      return tags;
    });
  };
  return unlessDamaged(readOrThrow(), onNote);
}

export async function readLevelFile(input: Input, root: string, onNote: OnNote): Promise<Compound | null | undefined> {
  return (
    (await readTags(input, onNote, `${root}level.dat`, 'Data')) ??
    readTags(input, onNote, `${root}level.dat_old`, 'Data')
  );
}

/** `root` is the world's folder within the input, with its slash. The world opens without what cannot be read. */
export async function readLevel(input: Input, root: string, onNote: OnNote): Promise<Level> {
  const file = await readLevelFile(input, root, onNote);
  const registry = readForgeRegistry(file);
  const data = file?.compound('Data');
  if (!data) return { registry };
  const player =
    data.compound('Player') ?? (await readTags(input, onNote, playerPath(input.files.keys(), root, data))) ?? undefined;
  const settings =
    data.compound('WorldGenSettings') ??
    (await readTags(input, onNote, root + SETTINGS_PATH, 'data'))?.compound('data');
  const [enabledPacks, disabledPacks] = ['Enabled', 'Disabled'].map((key) => [
    ...(data.compound('DataPacks')?.list(key) ?? []),
  ]);
  return {
    name: data.string('LevelName')?.replace(/§./g, '').trim() || undefined,
    dataVersion: data.integer('DataVersion'),
    seed: toHex(settings?.rawValue('seed') ?? data.rawValue('RandomSeed')),
    player:
      player && whereabouts(player, 'Dimension', player.numbers('Pos', 3), ...(player.numbers('Rotation', 2) ?? [])),
    spawn: spawnIn(data),
    registry,
    dimensions: settings?.compound('dimensions'),
    disabledPacks,
    isVanilla:
      data.integer('WasModded') === 0 &&
      ![...enabledPacks, ...disabledPacks].some((pack) => typeof pack === 'string' && pack.startsWith('file/')),
    isNotBukkit: data.has('ServerBrands') && !data.has('Bukkit.Version'),
  };
}
