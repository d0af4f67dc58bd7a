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
  recipe: Recipe | null;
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
    if (!this.hasRoom(gain) || this.isFloodedBy(recipe)) return;
    const now = this.output.context.currentTime;
    const chorus = this.playing.filter((voice) => now - voice.start < CHORUS_SECONDS).length;
    const buffer = this.bank.take(recipe, this.random.next());
    const playbackRate = this.random.between(0.92, 1.08);
    this.start(recipe, buffer, (gain * this.random.between(0.85, 1)) / Math.sqrt(1 + chorus), pan, playbackRate);
  }

  /** With nothing left to chance. `take` is called only if there is room. Returns whether it began. */
  playExactly(take: () => AudioBuffer, gain: number, pan: number, playbackRate: number): boolean {
    if (!this.hasRoom(gain)) return false;
    this.start(null, take(), gain, pan, playbackRate);
    return true;
  }

  private hasRoom(gain: number): boolean {
    const { context } = this.output;
    // What a suspended page asks for would all sound at once when it resumed.
    const isPaused = context.state !== 'running' && !(context instanceof OfflineAudioContext);
    this.playing = this.playing.filter((voice) => voice.end > context.currentTime);
    return !isPaused && gain >= FAINTEST_GAIN && this.playing.length < MAX_VOICES;
  }

  private isFloodedBy(recipe: Recipe): boolean {
    return this.playing.filter((voice) => voice.recipe === recipe).length >= MAX_VOICES_PER_RECIPE;
  }

  private start(recipe: Recipe | null, buffer: AudioBuffer, gain: number, pan: number, playbackRate: number): void {
    const { context } = this.output;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const nodes: AudioNode[] = [source, new GainNode(context, { gain })];
    if (pan !== 0) nodes.push(new StereoPannerNode(context, { pan }));
    nodes.reduce((from, to) => from.connect(to)).connect(this.output);
    source.onended = () => nodes.forEach((node) => node.disconnect());
    source.start();
    const start = context.currentTime;
    this.playing.push({ recipe, start, end: start + buffer.duration / playbackRate });
  }
}
