import { lerp, smoothstep } from '../../core/math';
import { hash2, Random, toUnit } from '../../core/random';
import { Eased } from './eased';

/** Only the lows of the noise are used, so a low rate buys a long loop cheaply. */
const NOISE_RATE = 8000;
const NOISE_SAMPLES = 40_000;
const NOISE_SLICE = 4000;
/** A root, a fifth and a flat octave, which together sound hollow. */
const DRONE_HZ = [73, 110, 143];

/** Wanders smoothly between 0 and 1, turning once for each unit of `time`. */
function wander(seed: number, time: number): number {
  const turn = Math.floor(time);
  return lerp(toUnit(hash2(seed, turn, 0)), toUnit(hash2(seed, turn + 1, 0)), smoothstep(0, 1, time - turn));
}

/** The endless sounds, all filtered from one loop of noise: wind in each ear, a cave's drone, and the rumble of water. */
export class Ambience {
  private readonly winds: { gain: Eased; cents: Eased }[] = [];
  private readonly drones: Eased[] = [];
  private rumble?: Eased;

  constructor(private readonly output: AudioNode) {}

  /** Pauses often, so the work can be spread out. */
  *build(): Generator<void, void> {
    const { context } = this.output;
    const buffer = context.createBuffer(1, NOISE_SAMPLES, NOISE_RATE);
    const random = new Random(3);
    for (let start = 0; start < NOISE_SAMPLES; start += NOISE_SLICE) {
      buffer.copyToChannel(
        new Float32Array(NOISE_SLICE).map(() => random.between(-1, 1)),
        0,
        start,
      );
      yield;
    }
    // At unlike speeds the two loops drift apart, so the ears never hear the same noise and no repeat stands out.
    const loops = [1, 0.87].map(
      (playbackRate) => new AudioBufferSourceNode(context, { buffer, playbackRate, loop: true }),
    );
    for (const [side, loop] of loops.entries()) {
      loop.start(0, side * 2);
      const band = new BiquadFilterNode(context, { type: 'bandpass', frequency: 260, Q: 1.6 });
      const soften = new BiquadFilterNode(context, { frequency: 1500, Q: -3 });
      const panner = new StereoPannerNode(context, { pan: side === 0 ? -0.7 : 0.7 });
      const gain = this.fader(loop.connect(band).connect(soften).connect(panner), 0.35);
      this.winds.push({ gain, cents: new Eased(context, band.detune, 0.35) });
      yield;
    }
    for (const frequency of DRONE_HZ) {
      const resonance = new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: 25 });
      const soften = new BiquadFilterNode(context, { frequency: 250, Q: -3 });
      this.drones.push(this.fader(loops[1].connect(resonance).connect(soften), 0.7));
    }
    this.rumble = this.fader(loops[0].connect(new BiquadFilterNode(context, { frequency: 170 })), 0.15);
  }

  /** Each strength is from 0 to 1. */
  set(wind: number, cave: number, water: number): void {
    const time = this.output.context.currentTime;
    this.winds.forEach(({ gain, cents }, side) => {
      // A gust is louder and higher at once, and reaches one ear after the other.
      const gust = 0.7 * wander(1, (time + side * 0.5) / 3.7) + 0.3 * wander(2 + side, time / 0.9);
      gain.set(0.24 * wind ** 0.85 * lerp(0.2, 1, gust ** 1.3));
      cents.set(wind > 0 ? 1300 * wind + 1200 * gust : 0);
    });
    this.drones.forEach((gain, index) => gain.set(0.27 * cave * lerp(0.25, 1, wander(4 + index, time / 5))));
    this.rumble?.set(0.08 * water * lerp(0.5, 1, wander(9, time / 1.3)));
  }

  private fader(source: AudioNode, easeSeconds: number): Eased {
    const fader = new GainNode(source.context, { gain: 0 });
    source.connect(fader).connect(this.output);
    return new Eased(source.context, fader.gain, easeSeconds);
  }
}
