// The few physical models that every sound is mixed from. Times are in seconds, and a decay is the time to fall to 1/e.
import type { Random } from '../../core/random';

export const SAMPLE_RATE = 32_000;

export interface Layer {
  start: number;
  seconds: number;
  /** Adds itself to `samples`, which begin at its start. `scale` multiplies its gain. */
  addTo(samples: Float32Array, scale: number, random: Random): void;
}

type Range = readonly [number, number];

/** After this many decays a sound is 48 dB down, and can be dropped. */
const AUDIBLE_DECAYS = 5.5;
const RADIANS_PER_HZ = (2 * Math.PI) / SAMPLE_RATE;
/** A tone that starts at once clicks. */
const TONE_ATTACK = 0.0004;

const keptPerSample = (decay: number): number => Math.exp(-1 / (decay * SAMPLE_RATE));
const pitchBetween = ([low, high]: Range, random: Random): number => low * (high / low) ** random.next();

/** A damped sine, whose pitch climbs by the share `rise` in each decay. */
function addTone(samples: Float32Array, at: number, hz: number, decay: number, gain: number, rise: number): void {
  const first = Math.floor(at * SAMPLE_RATE);
  const end = Math.min(samples.length, first + Math.floor(AUDIBLE_DECAYS * decay * SAMPLE_RATE));
  const kept = keptPerSample(decay);
  const onsetKept = keptPerSample(TONE_ATTACK);
  // Two shears turn a point round a circle, which spares a sine for each sample.
  let turn = 2 * Math.sin((hz * RADIANS_PER_HZ) / 2);
  const climb = (turn * rise) / (decay * SAMPLE_RATE);
  for (let index = first, sine = 0, cosine = 1, level = gain, onset = gain; index < end; index++) {
    sine += turn * cosine;
    cosine -= turn * sine;
    turn += climb;
    samples[index] += sine * (level - onset);
    level *= kept;
    onset *= onsetKept;
  }
}

/** A struck body: a damped sine for each of its modes, given as ratios to `hz`. High modes die first. */
export function ring(gain: number, hz: number, ratios: readonly number[], decay: number, start = 0): Layer {
  return {
    start,
    seconds: AUDIBLE_DECAYS * decay,
    addTo(samples, scale, random) {
      for (const ratio of ratios) {
        // Where a body is struck decides how strongly each mode answers.
        const strength = (gain * scale * random.between(0.5, 1)) / Math.sqrt(ratio);
        addTone(samples, 0, hz * ratio * random.between(0.96, 1.04), decay / Math.sqrt(ratio), strength, 0);
      }
    },
  };
}

/** Small resonators set off over `spread` seconds, thick and loud at first. Each rings for `cycles` a decay. */
function scatter(cycles: number, rise: number) {
  return (gain: number, band: Range, count: number, spread: number, start = 0): Layer => ({
    start,
    seconds: spread + (AUDIBLE_DECAYS * cycles) / band[0],
    addTo(samples, scale, random) {
      for (let index = 0; index < count; index++) {
        const lateness = ((index + random.next()) / count) ** 1.6;
        const hz = pitchBetween(band, random);
        const strength = gain * scale * random.between(0.3, 1) * (1 - 0.85 * lateness);
        addTone(samples, lateness * spread, hz, cycles / hz, strength, rise);
      }
    },
  });
}

/** Pebbles and splinters: clicks with a trace of pitch. */
export const chips = scatter(3, 0);
export const shards = scatter(55, 0);
/** A bubble's pitch rises as it nears the surface. */
export const bubbles = scatter(13, 0.16);
/** Large or viscous bubbles, which die too soon to hum. */
export const gulps = scatter(5, 0.2);

/** Drops that land evenly over `seconds`, a few close and most far off. */
export function patter(gain: number, band: Range, count: number, seconds: number): Layer {
  return {
    start: 0,
    seconds,
    addTo(samples, scale, random) {
      for (let index = 0; index < count; index++) {
        const hz = pitchBetween(band, random);
        addTone(samples, random.next() * seconds, hz, 2.5 / hz, gain * scale * random.next() ** 2, 0.1);
      }
    },
  };
}

export interface NoiseShape {
  /** By default it lasts until it has died away. */
  seconds?: number;
  attack?: number;
  start?: number;
  /** Breaks the noise into this many crackles a second. */
  grains?: number;
}

const GRAIN_DECAY = 0.002;

/** A burst of noise within a band: a scuff, a hiss or, with grains, a crunch. */
export function noise(gain: number, band: Range, decay: number, shape: NoiseShape = {}): Layer {
  const { attack = 0.001, start = 0, grains = 0, seconds = attack + AUDIBLE_DECAYS * decay } = shape;
  const [lowPull, highPull] = band.map((hz) => 1 - Math.exp(-hz * RADIANS_PER_HZ));
  const kept = keptPerSample(decay);
  const grainKept = grains > 0 ? keptPerSample(GRAIN_DECAY) : 1;
  // A narrow band passes less of the noise, and sparse grains leave gaps in it.
  const makeUp = 3.6 / Math.sqrt((highPull - lowPull / 2) * (grains > 0 ? grains * GRAIN_DECAY : 1));
  const attackSamples = attack * SAMPLE_RATE;
  return {
    start,
    seconds,
    addTo(samples, scale, random) {
      const end = Math.min(samples.length, Math.floor(seconds * SAMPLE_RATE));
      let nextGrain = grains > 0 ? 0 : end;
      let [grain, level, once, twice, thrice, lows, bass] = [1, gain * scale * makeUp, 0, 0, 0, 0, 0];
      // An inline congruential generator, since a call for each sample is slow until the engine has optimised it.
      let white = random.integer(1, 0x7fffffff);
      for (let index = 0; index < end; index++) {
        if (index >= nextGrain) {
          grain = Math.max(grain, 0.4 + 0.7 * random.next() ** 2);
          nextGrain += (random.between(0.1, 1.9) * SAMPLE_RATE) / grains;
        }
        grain *= grainKept;
        white = (Math.imul(white, 1664525) + 1013904223) | 0;
        once += highPull * ((white / 0x80000000) * grain - once);
        twice += highPull * (once - twice);
        thrice += highPull * (twice - thrice);
        lows += lowPull * (thrice - lows);
        // One pole alone would leave a rumble under every hiss.
        bass += (lowPull / 2) * (thrice - lows - bass);
        if (index >= attackSamples) level *= kept;
        samples[index] += (thrice - lows - bass) * level * (index < attackSamples ? index / attackSamples : 1);
      }
    },
  };
}

/** A hinge that sticks and slips, at a rate that glides through `slipHz`, and rings its body each time. */
export function creak(gain: number, slipHz: Range, bodyHz: readonly number[], seconds: number, start = 0): Layer {
  const decay = 0.003;
  return {
    start,
    seconds: seconds + AUDIBLE_DECAYS * decay,
    addTo(samples, scale, random) {
      for (let at = 0; at < seconds;) {
        const progress = at / seconds;
        const strength = gain * scale * Math.sin(Math.PI * progress) * random.between(0.6, 1);
        for (const hz of bodyHz) addTone(samples, at, hz, decay, (strength * bodyHz[0]) / hz, 0);
        at += random.between(0.95, 1.05) / (slipHz[0] + (slipHz[1] - slipHz[0]) * progress);
      }
    },
  };
}

/** The same layers again, later and at another strength. */
export function repeated(layers: readonly Layer[], delay: number, gain: number): Layer[] {
  return layers.map((layer) => ({
    start: layer.start + delay,
    seconds: layer.seconds,
    addTo: (samples, scale, random) => layer.addTo(samples, scale * gain, random),
  }));
}
