import { Fbm } from '../../../core/noise';
import { CLAIMS, equalise, Selector } from '../common/selector';

/** How far the ridge noise is from zero where its mask ends. */
const RANGE_HALF_WIDTH = 0.5;

/** Chooses the biomes. */
export class Climate extends Selector {
  private readonly selector: Fbm;
  private readonly relief: Fbm;
  private readonly ridge: Fbm;

  constructor(seed: number) {
    super(CLAIMS);
    this.selector = new Fbm(seed, 'selector', 940, 5, 0.38);
    this.relief = new Fbm(seed, 'relief', 470, 3, 0.36);
    this.ridge = new Fbm(seed, 'ridge', 1050, 2, 0.3);
  }

  sample(x: number, z: number): void {
    const warmth = equalise(this.selector.at(x, z));
    const relief = equalise(this.relief.at(x, z));
    // This mask peaks along its noise's zero line, so mountains come in long ranges.
    const ridge = Math.max(0, 1 - Math.abs(this.ridge.at(x, z)) / RANGE_HALF_WIDTH);
    this.weigh(warmth, relief, ridge * ridge);
  }
}
