import { lerp } from '../../core/math';
import type { Random } from '../../core/random';
import { SAMPLE_RATE } from '../../engine/sound/layers';
import type { SoundSet } from '../../engine/sound/sound-set';
import { synthesise } from '../../engine/sound/synthesise';
import { Eased } from './eased';
import type { Shelter } from './surroundings';

const OPEN_CUTOFF_HZ = 10_000;
const MUFFLED_CUTOFF_HZ = 450;
const RECIPES = ['rain', 'thunderclap', 'rumble'] as const;

/** Rain and thunder, as they reach the ear through whatever is overhead. Nothing is made until it first rains. */
export class WeatherSounds {
  private readonly takes: Partial<Record<(typeof RECIPES)[number], AudioBuffer>> = {};
  private readonly work = this.prepare();
  private readonly input: AudioNode;
  private readonly rainInput: GainNode;
  private readonly rainGain: Eased;
  private readonly loudness: Eased;
  private readonly mufflingCents: Eased;

  constructor(
    private readonly output: AudioNode,
    private readonly recipes: SoundSet['weather'],
    private readonly random: Random,
  ) {
    const { context } = output;
    const muffler = new BiquadFilterNode(context, { frequency: OPEN_CUTOFF_HZ, Q: -3 });
    const level = new GainNode(context, { gain: 0 });
    // As in the mixer, a fixed channel count keeps the filter from being reset as thunder comes and goes.
    this.input = Object.assign(muffler, { channelCountMode: 'explicit' });
    this.rainInput = new GainNode(context, { gain: 0 });
    this.rainInput.connect(muffler).connect(level).connect(output);
    this.rainGain = new Eased(context, this.rainInput.gain, 0.4);
    this.loudness = new Eased(context, level.gain, 0.25);
    this.mufflingCents = new Eased(context, muffler.detune, 0.25);
  }

  /** To be called 20 times a second. The first calls each do a little of the synthesis. */
  set(rain: number, { loudness, muffling }: Shelter): void {
    this.work.next();
    this.rainGain.set(rain);
    this.loudness.set(loudness);
    this.mufflingCents.set(muffling * 1200 * Math.log2(MUFFLED_CUTOFF_HZ / OPEN_CUTOFF_HZ));
  }

  /** `nearness` is from 0 to 1, and `pan` from −1, on the left, to 1. */
  thunder(nearness: number, pan: number): void {
    const { context } = this.output;
    const buffer = nearness > 0.6 ? this.takes.thunderclap : this.takes.rumble;
    if (!buffer || (context.state !== 'running' && !(context instanceof OfflineAudioContext))) return;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: this.random.between(0.75, 1.1) });
    const panner = new StereoPannerNode(context, { pan });
    source
      .connect(new GainNode(context, { gain: lerp(0.5, 1, nearness) }))
      .connect(panner)
      .connect(this.input);
    source.onended = () => panner.disconnect();
    source.start();
  }

  private *prepare(): Generator<void, void> {
    const { context } = this.output;
    for (const name of RECIPES) {
      const samples = yield* synthesise(this.recipes[name], 1);
      const buffer = (this.takes[name] = context.createBuffer(1, samples.length, SAMPLE_RATE));
      buffer.copyToChannel(samples, 0);
      if (name !== 'rain') continue;
      // At unlike speeds the loops drift apart, so that no repeat stands out.
      for (const [index, playbackRate] of [1, 0.83, 1.13].entries()) {
        const loop = new AudioBufferSourceNode(context, { buffer, playbackRate, loop: true });
        loop.connect(new StereoPannerNode(context, { pan: [-0.8, 0, 0.8][index] })).connect(this.rainInput);
        loop.start(0, (index * buffer.duration) / 3);
      }
    }
  }
}
