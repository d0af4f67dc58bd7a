import type { GameOptions } from '../../api/options';
import { InputError } from '../../core/input-error';
import { MAX_NAME_LENGTH } from '../../engine/storage/world-defaults';
import { type Launch, parseLaunch } from '../launch';
import { refuse } from '../../core/parse';
import { SETTING_KEYS } from '../../render/settings';
import { checkKeys } from './read-arguments';

const KEYS = Object.keys({
  canvas: true,
  blocks: true,
  blockSets: true,
  seed: true,
  terrain: true,
  generator: true,
  generate: true,
  terrainWorker: true,
  heights: true,
  seaLevel: true,
  open: true,
  dimension: true,
  ground: true,
  spawn: true,
  yaw: true,
  pitch: true,
  time: true,
  weather: true,
  player: true,
  buttons: true,
  settings: true,
  resourcePacks: true,
  shaderPack: true,
  server: true,
  name: true,
  color: true,
  save: true,
  signal: true,
} satisfies Record<keyof GameOptions, true>);

/** Each of these says what the world is made of. */
const WORLD_KEYS = ['seed', 'generate', 'terrainWorker', 'open'] as const;

export function readSaveName(name: unknown): string {
  const isName = typeof name === 'string' && name.length > 0 && name.length <= MAX_NAME_LENGTH;
  return isName ? name : refuse('save', `a name of 1 to ${MAX_NAME_LENGTH} characters`, name);
}

/** Checks `createGame`'s options, and gives those that a link could give too. */
export function readOptions(options: GameOptions): Launch {
  checkKeys('options', options, KEYS);
  const {
    canvas,
    seed,
    terrain,
    generator,
    open,
    dimension,
    spawn: pos,
    yaw,
    pitch,
    time,
    weather,
    settings = {},
    save,
  } = options;
  if (!(canvas instanceof HTMLCanvasElement)) refuse('canvas', 'a <canvas> element', canvas);
  checkKeys('settings', settings, ['preset', ...SETTING_KEYS]);
  if (save !== undefined) readSaveName(save);
  const stray = (['name', 'color'] as const).find((key) => options[key] !== undefined && options.server === undefined);
  if (stray) throw new InputError(`${stray} needs server`, 'invalid-input', { field: stray });
  const keys = generator !== undefined && seed === undefined ? (['generator', ...WORLD_KEYS] as const) : WORLD_KEYS;
  const [first, second] = keys.filter((key) => options[key] !== undefined);
  if (second) throw new InputError(`give ${first} or ${second}, not both`, 'invalid-input', { field: second });

  const given = {
    ...settings,
    seed,
    terrain,
    generator,
    dimension,
    ground: options.ground,
    pos,
    yaw,
    pitch,
    time,
    weather,
    open: open instanceof Blob ? undefined : open,
  };
  const texts = Object.entries(given).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  const nameOf = (key: string): string => (key === 'pos' ? 'spawn' : key in settings ? `settings.${key}` : key);
  return parseLaunch(Object.fromEntries(texts), nameOf);
}
