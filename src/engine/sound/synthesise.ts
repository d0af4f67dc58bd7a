import { Random } from '../../core/random';
import { type Layer, SAMPLE_RATE } from './layers';

export interface Recipe {
  layers: readonly Layer[];
  /** The RMS of its loudest 50 ms, so that a recipe's gains need only be right against each other. */
  level: number;
}

const MAX_PEAK = 0.7;
const LOUDNESS_WINDOW = 0.05 * SAMPLE_RATE;
/** Ears and small speakers make little of what is under about 150 Hz, so loudness leaves it out. */
const BASS_PULL = (2 * Math.PI * 150) / SAMPLE_RATE;
const FADE_SAMPLES = 0.005 * SAMPLE_RATE;

function gainToReach(level: number, samples: Float32Array): number {
  const energies = new Float32Array(LOUDNESS_WINDOW);
  let [bass, energy, mostEnergy, peak] = [0, 0, 0, 0];
  for (let index = 0; index < samples.length; index++) {
    const sample = samples[index];
    const slot = index % LOUDNESS_WINDOW;
    bass += BASS_PULL * (sample - bass);
    energy -= energies[slot];
    energy += energies[slot] = (sample - bass) * (sample - bass);
    if (energy > mostEnergy) mostEnergy = energy;
    if (sample * sample > peak) peak = sample * sample;
  }
  return peak && Math.min(level / Math.sqrt(mostEnergy / LOUDNESS_WINDOW), MAX_PEAK / Math.sqrt(peak));
}

function amplifyAndFade(samples: Float32Array, gain: number): void {
  for (let index = 0, left = samples.length - 1; left >= 0; index++, left--) {
    samples[index] *= left < FADE_SAMPLES ? (gain * left) / FADE_SAMPLES : gain;
  }
}

/** One take of a recipe, a pure function of its seed. It pauses after each layer, so the work can be spread out. */
export function* synthesise({ layers, level }: Recipe, seed: number): Generator<void, Float32Array<ArrayBuffer>> {
  const random = new Random(seed);
  const seconds = Math.max(...layers.map((layer) => layer.start + layer.seconds));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  for (const layer of layers) {
    const start = layer.start * random.between(0.85, 1);
    layer.addTo(samples.subarray(Math.floor(start * SAMPLE_RATE)), random.between(0.8, 1.2), random);
    yield;
  }
  const gain = gainToReach(level, samples);
  yield;
  amplifyAndFade(samples, gain);
  return samples;
}
