import { Random } from '../../core/random';

/** With no common measure, so that the echoes do not line up into a pitch. */
const ECHO_SECONDS = [0.0677, 0.0893, 0.1091, 0.1373];
const SECONDS_TO_FALL_60_DB = 2.2;
const WALL_CUTOFF_HZ = 3500;
const SMEAR_SECONDS = 0.08;
const SMEAR_TAPS = 240;

/** Velvet noise, unlike in each ear, with a total energy of about 1. */
function smearResponse(context: BaseAudioContext): AudioBuffer {
  const random = new Random(7);
  const buffer = context.createBuffer(2, Math.ceil(SMEAR_SECONDS * context.sampleRate), context.sampleRate);
  for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    for (let tap = 0; tap < SMEAR_TAPS; tap++) {
      const progress = (tap + random.next()) / SMEAR_TAPS;
      const sign = random.next() < 0.5 ? -1 : 1;
      samples[Math.floor(progress * samples.length)] = (sign * (1.3 - 0.7 * progress)) / Math.sqrt(SMEAR_TAPS);
    }
  }
  return buffer;
}

/**
 * Feedback combs make the long tail, and a short convolution fills the gaps between their echoes. A convolution as long
 * as the tail would block the page while it was set up.
 */
export function connectReverb(input: AudioNode, output: AudioNode): void {
  const { context } = input;
  const smear = new ConvolverNode(context, { disableNormalization: true, buffer: smearResponse(context) });
  for (const seconds of ECHO_SECONDS) {
    const delay = new DelayNode(context, { delayTime: seconds, maxDelayTime: seconds });
    // A resonant filter, which is the default, would raise the loop's gain at its cutoff.
    const wall = new BiquadFilterNode(context, { frequency: WALL_CUTOFF_HZ, Q: -3.1 });
    const loss = new GainNode(context, { gain: 0.001 ** (seconds / SECONDS_TO_FALL_60_DB) });
    input.connect(delay).connect(wall).connect(loss).connect(delay);
    wall.connect(smear);
  }
  smear.connect(output);
}
