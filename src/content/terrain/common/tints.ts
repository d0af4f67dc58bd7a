import { lerp } from '../../../core/math';
import { Fbm } from '../../../core/noise';
import { TINT_BYTES, TINT_KINDS, TINT_SAMPLES } from '../../../engine/world/column';
import type { Site } from './biome';
import type { SiteGrid } from './site-grid';
import type { Terrain } from './terrain';

/** In the order of `Column.tints`. */
const TINT_ORDER = ['grass', 'foliage', 'water'] as const;

/** How far dry patches move the red, green and blue of each kind. Lush patches move them back as far. */
const DRYNESS_SHIFT = [17, 6, -3, 19, 9, -2, 0, 4, -3];
const CELL_BLOCKS = 16 / TINT_SAMPLES;

/** The biomes' colours, blended across borders and gently mottled. */
export class TintField {
  /** The last sample: red, green and blue for each of `TINT_ORDER`. */
  readonly colours = new Float64Array(TINT_KINDS * 3);
  private readonly own = new Float64Array(TINT_KINDS * 3);
  private readonly dryness: Fbm;

  constructor(private readonly terrain: Terrain) {
    this.dryness = new Fbm(terrain.seed, 'dryness', 64, 2);
  }

  sample(site: Site): Float64Array {
    const { x, z } = site;
    const { colours, own } = this;
    const { climate, biomes } = this.terrain;
    climate.sample(x, z);
    const dryness = this.dryness.at(x, z);
    for (let channel = 0; channel < colours.length; channel++) colours[channel] = dryness * DRYNESS_SHIFT[channel];
    for (let biome = 0; biome < climate.weights.length; biome++) {
      // The weights alone would change colour too abruptly, and the shares alone would wash every biome out.
      const amount = (climate.weights[biome] + climate.shares[biome]) / 2;
      if (amount === 0) continue;
      const { tints, hues } = biomes[biome];
      this.turn(0, tints.grass, 1);
      this.turn(1, tints.foliage, 1);
      this.turn(2, tints.water, 1);
      if (hues) for (const hue of hues) this.turn(TINT_ORDER.indexOf(hue[0]), hue[1], hue[2](site));
      for (let channel = 0; channel < colours.length; channel++) colours[channel] += amount * own[channel];
    }
    return colours;
  }

  /** Laid out as `Column.tints`. */
  forColumn(grid: SiteGrid): Uint8Array {
    const cells = TINT_SAMPLES * TINT_SAMPLES;
    const tints = new Uint8Array(TINT_BYTES).fill(255);
    for (let cell = 0; cell < cells; cell++) {
      const x = ((cell % TINT_SAMPLES) + 0.5) * CELL_BLOCKS;
      const z = (Math.floor(cell / TINT_SAMPLES) + 0.5) * CELL_BLOCKS;
      const colours = this.sample(grid.at(x, z));
      for (let channel = 0; channel < colours.length; channel++) {
        tints[(Math.floor(channel / 3) * cells + cell) * 4 + (channel % 3)] = Math.round(colours[channel]);
      }
    }
    return tints;
  }

  /** `kind` is a place in `TINT_ORDER`. */
  private turn(kind: number, colour: number, amount: number): void {
    const { own } = this;
    for (let at = kind * 3, shift = 16; shift >= 0; at++, shift -= 8)
      own[at] = lerp((colour >> shift) & 255, own[at], 1 - amount);
  }
}
