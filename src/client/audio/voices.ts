import type { Random } from '../../core/random';
import type { SampleBank } from './sample-bank';
import type { Recipe } from '../../engine/sound/synthesise';

export const MAX_VOICES = 16;
/** Keeps a flood of one sound, such as a lava flow's fizzing, from shutting out the others. */
const MAX_VOICES_PER_RECIPE = 4;
const FAINTEST_GAIN = 0.01;
/** Sounds that start within this of each other share the loudness of about one. */
const CHORUS_SECONDS = 0.03;

interface Voice {
  recipe: Recipe;
  start: number;
  end: number;
}

/** Plays short sounds, each a little unlike the last. One that finds no voice free is dropped. */
export class Voices {
  private playing: Voice[] = [];

  constructor(
    private readonly output: AudioNode,
    private readonly bank: SampleBank,
    private readonly random: Random,
  ) {}

  play(recipe: Recipe, gain: number, pan = 0): void {
    const { context } = this.output;
    // What a suspended page asks for would all sound at once when it resumed.
    const isPaused = context.state !== 'running' && !(context instanceof OfflineAudioContext);
    if (isPaused || !(gain >= FAINTEST_GAIN)) return;

    const start = context.currentTime;
    this.playing = this.playing.filter((voice) => voice.end > start);
    const alike = this.playing.filter((voice) => voice.recipe === recipe).length;
    if (this.playing.length >= MAX_VOICES || alike >= MAX_VOICES_PER_RECIPE) return;
    const chorus = this.playing.filter((voice) => start - voice.start < CHORUS_SECONDS).length;

    const buffer = this.bank.take(recipe, this.random.next());
    const playbackRate = this.random.between(0.92, 1.08);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const level = new GainNode(context, { gain: (gain * this.random.between(0.85, 1)) / Math.sqrt(1 + chorus) });
    const nodes: AudioNode[] = [source, level];
    if (pan !== 0) nodes.push(new StereoPannerNode(context, { pan }));
    nodes.reduce((from, to) => from.connect(to)).connect(this.output);
    source.onended = () => nodes.forEach((node) => node.disconnect());
    source.start();
    this.playing.push({ recipe, start, end: start + buffer.duration / playbackRate });
  }
}
