// Plays the sounds that a game asks for. It is loaded when the first one is.
import type { Sound, SoundOptions } from '../../api/sounds';
import type { Pose } from '../../core/camera';
import { CodedError } from '../../core/input-error';
import { RADIANS_PER_DEGREE } from '../../core/math';
import { SAMPLE_RATE } from '../../engine/sound/layers';
import { readRecipe } from '../../engine/sound/read-recipe';
import { type Recipe, synthesise } from '../../engine/sound/synthesise';
import { readSoundOptions } from './read-sound';
import { FAR_DISTANCE, gainAt } from './sounds';
import type { Speaker } from './speaker';

/** Even a sound that is full to one side reaches the other ear. */
const WIDEST_PAN = 0.8;
const RECORDING_RATE = 48_000;

const recordings = new Map<string, Promise<AudioBuffer>>();
/** A recipe is checked at once, but is not synthesised until it is to be heard. */
const recipes = new WeakMap<object, { recipe: Recipe; buffer?: AudioBuffer }>();

async function fetchRecording(url: string): Promise<AudioBuffer> {
  try {
    const response = await fetch(url);
    return await new OfflineAudioContext(1, 1, RECORDING_RATE).decodeAudioData(await response.arrayBuffer());
  } catch (cause) {
    recordings.delete(url);
    const message = `sound: ${url.slice(0, 200)} could not be fetched, or is not a recording`;
    throw new CodedError(message, 'network', { field: 'sound', cause });
  }
}

function render(recipe: Recipe): AudioBuffer {
  const work = synthesise(recipe, 1);
  let step = work.next();
  while (!step.done) step = work.next();
  const buffer = new AudioBuffer({ length: step.value.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(step.value, 0);
  return buffer;
}

async function prepare(sound: Sound): Promise<() => AudioBuffer> {
  if (sound instanceof AudioBuffer) return () => sound;
  if (typeof sound === 'string' || sound instanceof URL) {
    const url = String(sound);
    const loading = recordings.get(url) ?? fetchRecording(url);
    recordings.set(url, loading);
    const buffer = await loading;
    return () => buffer;
  }
  const known = recipes.get(sound) ?? { recipe: readRecipe('sound', sound) };
  recipes.set(sound, known);
  return () => (known.buffer ??= render(known.recipe));
}

/** How a sound reaches a listener. `pan` is from −1, on the left, to 1. */
function placeSound(options: SoundOptions, listener: Pose): { gain: number; pan: number; pitch: number } {
  const { position, range, volume: gain, pitch } = readSoundOptions(options);
  if (!position) return { gain, pan: 0, pitch };
  const [x, y, z] = position.map((value, axis) => value - listener.position[axis]);
  const distance = Math.hypot(x, y, z);
  const yaw = listener.yaw * RADIANS_PER_DEGREE;
  const rightward = -x * Math.cos(yaw) - z * Math.sin(yaw);
  const pan = (WIDEST_PAN * rightward) / Math.max(distance, 1);
  return { gain: gain * gainAt((distance * FAR_DISTANCE) / range), pan, pitch };
}

export async function playSound(
  speaker: Speaker,
  listener: Pose,
  sound: Sound,
  options: SoundOptions = {},
): Promise<boolean> {
  const { gain, pan, pitch } = placeSound(options, listener);
  const take = await prepare(sound);
  return speaker.sounds?.voices.playExactly(take, gain, pan, pitch) ?? false;
}
