import { hash2 } from '../core/random';
import { SAMPLE_RATE } from './layers';
import { type Recipe, synthesise } from './synthesise';

const TAKES_PER_RECIPE = 4;
const SLICE_MS = 0.4;

/** Keeps a few takes of each recipe, and makes them ahead of need in short slices. */
export class SampleBank {
  private readonly takes = new Map<Recipe, AudioBuffer[]>();
  private readonly work: Generator<void, void>;
  private takesStarted = 0;

  constructor(
    private readonly context: BaseAudioContext,
    recipes: readonly Recipe[],
  ) {
    this.work = this.makeAll(recipes);
  }

  prepareSome(): void {
    const deadline = performance.now() + SLICE_MS;
    while (!this.work.next().done && performance.now() < deadline);
  }

  /** The take that a number from 0 up to 1 lands on, which is never the same twice running if there is another. */
  take(recipe: Recipe, roll: number): AudioBuffer {
    if (!this.takes.has(recipe)) Array.from(this.makeTake(recipe));
    const takes = this.takes.get(recipe) ?? [];
    // The last in the list is the one that was played last.
    const [take] = takes.splice(Math.floor(roll * (takes.length - 1)), 1);
    takes.push(take);
    return take;
  }

  private *makeAll(recipes: readonly Recipe[]): Generator<void, void> {
    for (let wanted = 1; wanted <= TAKES_PER_RECIPE; wanted++) {
      for (const recipe of recipes) if ((this.takes.get(recipe)?.length ?? 0) < wanted) yield* this.makeTake(recipe);
    }
  }

  private *makeTake(recipe: Recipe): Generator<void, void> {
    const samples = yield* synthesise(recipe, hash2(1, this.takesStarted++, 0));
    const buffer = this.context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    this.takes.set(recipe, [buffer, ...(this.takes.get(recipe) ?? [])]);
  }
}
