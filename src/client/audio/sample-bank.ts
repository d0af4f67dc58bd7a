import { hash2 } from '../../core/random';
import { SAMPLE_RATE } from '../../engine/sound/layers';
import { type Recipe, synthesise } from '../../engine/sound/synthesise';

const TAKES_PER_RECIPE = 4;
/** Work is counted, not timed, so that the same calls make the same sound on any machine. */
const LAYERS_PER_SLICE = 4;

interface Shelf {
  /** The last is the one that was played last. */
  takes: AudioBuffer[];
  /** Each step does a layer's worth of work on the next take. */
  work: Generator<void, never>;
}

/** Keeps a few takes of each recipe, and makes them ahead of need in short slices. */
export class SampleBank {
  private readonly shelves = new Map<Recipe, Shelf>();
  private readonly work: Generator<void, void>;

  constructor(
    private readonly context: BaseAudioContext,
    recipes: readonly Recipe[],
  ) {
    this.work = this.fill(recipes.map((recipe) => this.shelfOf(recipe)));
  }

  prepareSome(layers = LAYERS_PER_SLICE): void {
    for (let layer = 0; layer < layers; layer++) this.work.next();
  }

  /** The take that a number from 0 up to 1 lands on, which is never the same twice running if there is another. */
  take(recipe: Recipe, roll: number): AudioBuffer {
    const { takes, work } = this.shelfOf(recipe);
    while (takes.length === 0) work.next();
    const [take] = takes.splice(Math.floor(roll * (takes.length - 1)), 1);
    takes.push(take);
    return take;
  }

  private shelfOf(recipe: Recipe): Shelf {
    let shelf = this.shelves.get(recipe);
    if (!shelf) {
      const takes: AudioBuffer[] = [];
      shelf = { takes, work: this.makeTakes(recipe, this.shelves.size, takes) };
      this.shelves.set(recipe, shelf);
    }
    return shelf;
  }

  private *fill(shelves: readonly Shelf[]): Generator<void, void> {
    for (let wanted = 1; wanted <= TAKES_PER_RECIPE; wanted++) {
      for (const { takes, work } of shelves) {
        while (takes.length < wanted) {
          work.next();
          yield;
        }
      }
    }
  }

  private *makeTakes(recipe: Recipe, seed: number, takes: AudioBuffer[]): Generator<void, never> {
    for (;;) {
      const samples = yield* synthesise(recipe, hash2(1, seed, takes.length));
      const buffer = this.context.createBuffer(1, samples.length, SAMPLE_RATE);
      buffer.copyToChannel(samples, 0);
      takes.unshift(buffer);
      yield;
    }
  }
}
