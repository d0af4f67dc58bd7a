// Checks a game's `SoundRecipe`, and turns it into layers that can be synthesised.
import type { PitchedLayer } from '../../api/sounds';
import {
  definitionError,
  readList,
  readNumber,
  readNumbers,
  readObject,
  refuseField,
} from '../../core/definition-checks';
import { bubbles, type Layer, noise, ring, SAMPLE_RATE } from './layers';
import { tone, voice } from './pitched-layers';
import type { Recipe } from './synthesise';

const MAX_SECONDS = 10;
/** Of all the layers and their repeats together, which is what the work of synthesis grows with. */
const MAX_LAYER_SECONDS = 30;
const MAX_LIST = 64;
const [MIN_HZ, MAX_HZ] = [20, 12_000];
const PITCHED_KEYS = ['seconds', 'pitch', 'loudness', 'vibrato', 'tremolo'];

type Fields = Record<string, unknown>;

const readHz = (field: string, given: unknown): number => readNumber(field, given, MIN_HZ, MAX_HZ);
const readShare = (field: string, given: unknown = 0): number => readNumber(field, given, 0, 1);
const readSeconds = (field: string, given: unknown): number => readNumber(field, given, 0.001, MAX_SECONDS);
const readContour = (field: string, given: unknown): number[] => readList(field, given, MAX_LIST, readHz);

function readBand(field: string, given: unknown): [number, number] {
  const [low, high] = readNumbers(field, given, 2, MIN_HZ, MAX_HZ);
  return low <= high ? [low, high] : refuseField(field, 'its lowest frequency and then its highest', given);
}

function readWobble(field: string, given: unknown = [0, 0]): [number, number] {
  const [hz, depth] = readNumbers(field, given, 2, 0, 250);
  return [hz, readShare(`${field}[1]`, depth)];
}

function readPitched(field: string, { seconds, pitch, loudness = [1], vibrato, tremolo }: Fields): PitchedLayer {
  return {
    seconds: readSeconds(`${field}.seconds`, seconds),
    pitch: readContour(`${field}.pitch`, pitch),
    loudness: readList(`${field}.loudness`, loudness, MAX_LIST, readShare),
    vibrato: readWobble(`${field}.vibrato`, vibrato),
    tremolo: readWobble(`${field}.tremolo`, tremolo),
  };
}

const TYPES: Record<string, { keys: string[]; read(field: string, given: Fields): Layer }> = {
  tone: { keys: PITCHED_KEYS, read: (field, given) => tone(readPitched(field, given)) },
  voice: {
    keys: [...PITCHED_KEYS, 'formants', 'breath', 'roughness'],
    read: (field, given) =>
      voice({
        ...readPitched(field, given),
        formants: readList(`${field}.formants`, given.formants, 5, readContour),
        breath: readShare(`${field}.breath`, given.breath),
        roughness: readShare(`${field}.roughness`, given.roughness),
      }),
  },
  noise: {
    keys: ['band', 'attack', 'decay', 'grains'],
    read: (field, { band, attack = 0.001, decay, grains = 0 }) =>
      noise(1, readBand(`${field}.band`, band), readSeconds(`${field}.decay`, decay), {
        attack: readNumber(`${field}.attack`, attack, 0, MAX_SECONDS),
        grains: readNumber(`${field}.grains`, grains, 0, 10_000),
      }),
  },
  ring: {
    keys: ['pitch', 'ratios', 'decay'],
    read(field, { pitch, ratios = [1], decay }) {
      const hz = readHz(`${field}.pitch`, pitch);
      const modes = readList(`${field}.ratios`, ratios, 16, (at, ratio) => readNumber(at, ratio, 1, MAX_HZ / hz));
      return ring(1, hz, modes, readSeconds(`${field}.decay`, decay));
    },
  },
  bubbles: {
    keys: ['band', 'count', 'seconds'],
    read: (field, { band, count, seconds }) =>
      bubbles(
        1,
        // A bubble's pitch nearly doubles, and a higher one would run away.
        readBand(`${field}.band`, readNumbers(`${field}.band`, band, 2, 100, 5000)),
        Math.round(readNumber(`${field}.count`, count, 1, 100)),
        readNumber(`${field}.seconds`, seconds, 0, MAX_SECONDS),
      ),
  },
};

/** `synthesise` shifts each layer's start at random, which would spoil a tune, so these keep their own time. */
function readLayer(field: string, given: unknown): Layer & { workSeconds: number } {
  const { type } = readObject(field, given);
  if (typeof type !== 'string' || !Object.hasOwn(TYPES, type))
    refuseField(`${field}.type`, `one of ${Object.keys(TYPES).join(', ')}`, type);
  const fields = readObject(field, given, ['type', 'start', 'gain', 'repeat', ...TYPES[type].keys]);
  const layer = TYPES[type].read(field, fields);
  const start = readNumber(`${field}.start`, fields.start ?? 0, 0, MAX_SECONDS);
  const gain = readNumber(`${field}.gain`, fields.gain ?? 1, 0, 100);
  const [times, gap] = readNumbers(`${field}.repeat`, fields.repeat ?? [1, 0], 2, 0, 256);
  const count = Math.round(readNumber(`${field}.repeat[0]`, times, 1, 256));
  return {
    start: 0,
    seconds: start + (count - 1) * gap + layer.seconds,
    workSeconds: count * layer.seconds,
    addTo(samples, scale, random) {
      for (let index = 0; index < count; index++)
        layer.addTo(samples.subarray(Math.floor((start + index * gap) * SAMPLE_RATE)), scale * gain, random);
    },
  };
}

export function readRecipe(field: string, given: unknown): Recipe {
  const { layers: list, level = 0.08 } = readObject(field, given, ['layers', 'level']);
  const layers = readList(`${field}.layers`, list, MAX_LIST, readLayer);
  const workSeconds = layers.reduce((sum, layer) => sum + layer.workSeconds, 0);
  if (layers.some(({ seconds }) => seconds > MAX_SECONDS) || workSeconds > MAX_LAYER_SECONDS)
    throw definitionError(field, `may last ${MAX_SECONDS} seconds, and its layers ${MAX_LAYER_SECONDS} between them`);
  return { layers, level: readNumber(`${field}.level`, level, 0.001, 0.5) };
}
