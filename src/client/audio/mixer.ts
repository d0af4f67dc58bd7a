import { Eased } from './eased';
import { connectReverb } from './reverb';

const AIR_CUTOFF_HZ = 11_000;
const WATER_CUTOFF_HZ = 600;
const CAVE_REVERB_GAIN = 0.2;
/** The limiter leaves all below its knee untouched, and bends what is above to stay under its ceiling. */
const KNEE = 0.7;
const CEILING = 0.97;
/** A wave shaper's curve spans −1 to 1, so the mix is scaled down by this on its way in. */
const HEADROOM = 2;

function limiterCurve(): Float32Array<ArrayBuffer> {
  const half = 128;
  return new Float32Array(2 * half + 1).map((_, index) => {
    const sample = (index / half - 1) * HEADROOM;
    const excess = Math.abs(sample) - KNEE;
    if (excess <= 0) return sample;
    return Math.sign(sample) * (KNEE + (CEILING - KNEE) * Math.tanh(excess / (CEILING - KNEE)));
  });
}

/** What every sound passes through: the cave's reverb, the water's muffling, a limiter, and the volume. */
export class Mixer {
  readonly input: AudioNode;
  private readonly muffler: BiquadFilterNode;
  private readonly reverbSend: GainNode;
  private readonly reverb: Eased;
  private readonly mufflingCents: Eased;
  private readonly volume: Eased;

  constructor(context: BaseAudioContext) {
    // A fixed channel count keeps the filter from being reset, with a click, as stereo voices come and go.
    this.input = new GainNode(context, { gain: 1 / HEADROOM, channelCount: 2, channelCountMode: 'explicit' });
    this.muffler = new BiquadFilterNode(context, { frequency: Math.min(AIR_CUTOFF_HZ, context.sampleRate / 2), Q: -3 });
    this.reverbSend = new GainNode(context, { gain: 0, channelCount: 1, channelCountMode: 'explicit' });
    const limiter = new WaveShaperNode(context, { curve: limiterCurve() });
    const master = new GainNode(context, { gain: 0 });
    this.input.connect(this.muffler).connect(limiter).connect(master).connect(context.destination);

    this.reverb = new Eased(context, this.reverbSend.gain, 0.4);
    this.mufflingCents = new Eased(context, this.muffler.detune, 0.06);
    this.volume = new Eased(context, master.gain, 0.015);
    this.setVolume(1);
  }

  /** Apart from the constructor, so that no one call takes long. */
  addReverb(): void {
    connectReverb(this.input.connect(this.reverbSend), this.muffler);
  }

  setVolume(volume: number): void {
    // Loudness grows about as the square root of amplitude.
    this.volume.set(volume * volume);
  }

  setSpace(cave: number, isSubmerged: boolean): void {
    this.reverb.set(cave * CAVE_REVERB_GAIN);
    this.mufflingCents.set(isSubmerged ? 1200 * Math.log2(WATER_CUTOFF_HZ / this.muffler.frequency.value) : 0);
  }
}
