// Layers that follow a contour of pitch: a pure tone, and a source-filter model of a voice.
import type { PitchedLayer, VoiceLayer } from '../../api/sounds';
import { lerp } from '../../core/math';
import { type Layer, SAMPLE_RATE } from './layers';

const TURN = 2 * Math.PI;
/** Contours are read once in this many samples, which is a millisecond. */
const BLOCK_SAMPLES = 32;
const EDGE_SECONDS = 0.004;
/** Keeps a wobbling pitch under half the sample rate. */
const MAX_TURNS_PER_SAMPLE = 0.45;
/** An animal's formants are broad: about a seventh of their frequency. */
const FORMANT_DAMPING = 0.15;
/** The share of the buzz that passes by the formants, so that its fundamental is never lost. */
const CHEST_GAIN = 0.15;
/** That share is dulled above 600 Hz, or a hum would buzz. */
const CHEST_PULL = (TURN * 600) / SAMPLE_RATE;

/** A Catmull-Rom spline would overshoot, and straight lines have corners that can be heard, so each span is half eased. */
function contourAt(values: readonly number[], share: number): number {
  const place = Math.min(share, 1) * (values.length - 1);
  const along = place % 1;
  return lerp(values[Math.floor(place)], values[Math.ceil(place)], (along + along * along * (3 - 2 * along)) / 2);
}

/** Calls `fill` for each block, with the turns a sample, and then shapes what it wrote by the loudness. */
function renderBlocks(
  { seconds, pitch, loudness = [1], vibrato = [0, 0], tremolo = [0, 0] }: PitchedLayer,
  samples: Float32Array,
  gain: number,
  fill: (block: Float32Array, turns: number, share: number) => void,
): void {
  const block = new Float32Array(BLOCK_SAMPLES);
  const end = Math.min(samples.length, Math.floor(seconds * SAMPLE_RATE));
  for (let first = 0, level = 0; first < end; first += BLOCK_SAMPLES) {
    const time = (first + BLOCK_SAMPLES) / SAMPLE_RATE;
    const share = time / seconds;
    const hz = contourAt(pitch, share) * (1 + vibrato[1] * Math.sin(TURN * vibrato[0] * time));
    fill(block, Math.min(hz / SAMPLE_RATE, MAX_TURNS_PER_SAMPLE), share);
    const edge = Math.max(0, Math.min(1, time / EDGE_SECONDS, (seconds - time) / EDGE_SECONDS));
    const pulse = 1 - (tremolo[1] * (1 + Math.cos(TURN * tremolo[0] * time))) / 2;
    const step = (gain * contourAt(loudness, share) * edge * pulse - level) / BLOCK_SAMPLES;
    for (let index = 0; index < BLOCK_SAMPLES && first + index < end; index++)
      samples[first + index] += block[index] * (level += step);
  }
}

export function tone(shape: PitchedLayer): Layer {
  return {
    start: 0,
    seconds: shape.seconds,
    addTo(samples, scale) {
      let phase = 0;
      renderBlocks(shape, samples, scale, (block, turns) => {
        for (let index = 0; index < block.length; index++) block[index] = Math.sin(TURN * (phase += turns));
      });
    },
  };
}

/** A sawtooth whose jump is rounded off (PolyBLEP), so that its high harmonics do not fold back as whistles. */
function sawtooth(phase: number, turns: number): number {
  const after = Math.max(0, 1 - phase / turns);
  const before = Math.max(0, 1 - (1 - phase) / turns);
  return 2 * phase - 1 + after * after - before * before;
}

export function voice(shape: Omit<VoiceLayer, 'type'>): Layer {
  const { formants, breath = 0, roughness = 0 } = shape;
  return {
    start: 0,
    seconds: shape.seconds,
    addTo(samples, scale, random) {
      const source = new Float32Array(BLOCK_SAMPLES);
      const filters = formants.map(() => ({ band: 0, low: 0 }));
      let [phase, pulses, haste, strength, drift, chest] = [0, 0, 1, 1, 0, 0];
      renderBlocks(shape, samples, scale * 2, (block, turns, share) => {
        // No throat holds a pitch exactly, and one that did would sound like an organ.
        drift = 0.98 * drift + random.between(-0.002, 0.002);
        for (let index = 0; index < BLOCK_SAMPLES; index++) {
          phase += turns * haste * (1 + drift);
          if (phase >= 1) {
            phase %= 1;
            // Jitter, shimmer, and every other pulse weaker, which adds the subharmonic of a growl.
            haste = 1 + (0.004 + 0.09 * roughness) * random.between(-1, 1);
            strength = 1 - roughness * (0.4 * (pulses++ % 2) + 0.4 * random.next());
          }
          const puff = random.between(-1, 1) * (0.4 + phase);
          source[index] = lerp(sawtooth(phase, turns) * strength, puff, breath);
          chest += CHEST_PULL * (source[index] - chest);
          block[index] = chest * CHEST_GAIN * (1 - breath);
        }
        // State-variable filters in their trapezoidal form, which stay stable while they are retuned.
        filters.forEach((filter, order) => {
          const warp = Math.tan((Math.PI * contourAt(formants[order], share)) / SAMPLE_RATE);
          const norm = 1 / (1 + warp * (warp + FORMANT_DAMPING));
          // Neighbours are opposite in phase between their peaks, and would cancel there if they had one sign.
          const gain = order % 2 ? -FORMANT_DAMPING : FORMANT_DAMPING;
          for (let index = 0; index < BLOCK_SAMPLES; index++) {
            const band = norm * (filter.band + warp * (source[index] - filter.low));
            filter.low += 2 * warp * band;
            filter.band = 2 * band - filter.band;
            block[index] += band * gain;
          }
        });
      });
    },
  };
}
