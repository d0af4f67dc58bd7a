import type { AmbientBlock, AmbientColumn } from '../../api/ambient';
import { cellIndex, SECTION_VOLUME, type Vec3 } from '../../core/coordinates';
import { readNumber } from '../../core/definition-checks';
import { SKY_SHIFT } from '../../core/light-value';
import { memoize } from '../../core/memoize';
import { hash3, toUnit } from '../../core/random';
import { BAKED_STATES } from '../../engine/blocks/baked-states';
import { farQuad } from '../../engine/blocks/far-look';
import { FALLING_LEVEL, FLUID, FLUID_LEVEL } from '../../engine/blocks/state-tables';
import { AIR, formatState, STATES } from '../../engine/blocks/states';
import type { Texture } from '../../engine/blocks/texture';
import { findTexture } from '../../engine/blocks/textures';
import { biomeNumbered } from '../../engine/world/biomes';
import { blockAt } from '../../engine/world/paletted-blocks';
import type { Section } from '../../engine/world/section';
import type { NearbyWorld } from '../world/nearby-world';

/** What the page knows of a world: the blocks of the nearest columns, and a little about each that is drawn. */
export interface Land {
  nearby: NearbyWorld;
  seaLevel: number;
  seed: number;
  /** The number of a column's biome, or undefined if it has not loaded. */
  biomeOf(columnX: number, columnZ: number): number | undefined;
  /** A height over all of a column's blocks, or Infinity if it has not loaded. */
  ceilingOf(columnX: number, columnZ: number): number;
}

const FLUID_NAMES = [null, 'water', 'lava'] as const;
const OUTSIDE: AmbientBlock = { state: '', isAir: false, isSolid: true, fluid: null, isFalling: false, tags: [] };
const NO_SECTIONS: Section[] = [];

const describeState = memoize((state: (typeof STATES)[number]): AmbientBlock => {
  const { id, block } = state;
  return Object.freeze({
    state: formatState(id),
    isAir: BAKED_STATES[id].model.elements.length === 0 && FLUID[id] === 0 && BAKED_STATES[id].collision.length === 0,
    isSolid: BAKED_STATES[id].collision.length > 0,
    fluid: FLUID_NAMES[FLUID[id]],
    isFalling: FLUID_LEVEL[id] >= FALLING_LEVEL,
    tags: [...(block.tags ?? [])],
  });
});
const describe = (state: number): AmbientBlock => describeState(STATES[state]);

/** The mean linear colour of its solid texels, in two parts: that which takes no tint, and that which does. */
function meanColors({ color, surface }: Texture): number[] {
  const sums = [0, 0, 0, 0, 0, 0];
  let count = 0;
  for (let at = 0; at < color.length; at += 4) {
    if (color[at + 3] < 128) continue;
    count++;
    for (let channel = 0; channel < 3; channel++) {
      const linear = (color[at + channel] / 255) ** 2.2;
      sums[channel] += linear * (1 - surface[at] / 255);
      sums[channel + 3] += (linear * surface[at]) / 255;
    }
  }
  return sums.map((sum) => sum / Math.max(count, 1));
}

/** Remembers each texture's `meanColors`. Make another when the resource packs change. */
export const textureColors = (): ((name: string) => number[]) => memoize((name) => meanColors(findTexture(name)));

/** A column as an ambient sees it. It notes what is read, and so can tell when that has changed. */
export class ColumnView implements AmbientColumn {
  readonly x: number;
  readonly z: number;
  readonly seaLevel: number;
  readonly biome: AmbientColumn['biome'];
  /** The page replaces a section whenever its blocks or its light change. */
  private sectionsRead: Section[] | null = null;
  private readonly ceilingsRead: { columns: number; height: number }[] = [];

  constructor(
    private readonly land: Land,
    private readonly columnX: number,
    private readonly columnZ: number,
    biome: number,
    private readonly colorsOf: (texture: string) => number[],
  ) {
    this.x = columnX * 16;
    this.z = columnZ * 16;
    this.seaLevel = land.seaLevel;
    const { name, temperature, downfall } = biomeNumbered(biome);
    this.biome = { name, temperature, downfall };
  }

  get hasReadBlocks(): boolean {
    return this.sectionsRead !== null && this.sectionsRead.length > 0;
  }

  get isStale(): boolean {
    const { sectionsRead, ceilingsRead } = this;
    for (let index = 0; index < ceilingsRead.length; index++)
      if (this.ceilingWithin(ceilingsRead[index].columns) !== ceilingsRead[index].height) return true;
    if (!sectionsRead) return false;
    const sections = this.sectionsNow;
    for (let index = 0; index < sections.length; index++) if (sections[index] !== sectionsRead[index]) return true;
    return sections.length !== sectionsRead.length;
  }

  ceiling(columns: number): number | null {
    const height = this.ceilingWithin(Math.ceil(readNumber('columns', columns, 0, 3)));
    this.ceilingsRead.push({ columns: Math.ceil(columns), height });
    return height === Infinity ? null : height;
  }

  find(test: (block: AmbientBlock) => boolean, share = 1): Vec3[] {
    const found: Vec3[] = [];
    this.sections.forEach(({ palette, indices }, index) => {
      const passes = palette.map((state) => test(describe(state)));
      if (!passes.includes(true)) return;
      const bottom = this.land.nearby.minY + index * 16;
      for (let cell = 0; cell < SECTION_VOLUME; cell++) {
        if (indices && !passes[indices[cell]]) continue;
        const x = this.x + (cell & 15);
        const y = bottom + (cell >> 8);
        const z = this.z + ((cell >> 4) & 15);
        // Apart from `random`, so that what is chosen has no bias there.
        if (toUnit(hash3(~this.land.seed, x, y, z)) < share) found.push([x, y, z]);
      }
    });
    return found;
  }

  block(x: number, y: number, z: number): AmbientBlock {
    return this.holds(x, z) ? describe(this.stateAt(x, y, z)) : OUTSIDE;
  }

  top(x: number, z: number): number {
    const { sections } = this;
    const { minY } = this.land.nearby;
    if (!this.holds(x, z)) return minY;
    for (let index = sections.length - 1; index >= 0; index--) {
      const section = sections[index];
      for (let y = 15; y >= (section.indices ? 0 : 15); y--)
        if (blockAt(section, cellIndex(x, y, z)) !== AIR) return minY + index * 16 + y + 1;
    }
    return minY;
  }

  skyLight(x: number, y: number, z: number): number {
    return this.holds(x, z) && this.sections.length > 0 ? this.land.nearby.getLight(x, y, z) >> SKY_SHIFT : 0;
  }

  color(x: number, y: number, z: number): string {
    const quad = this.holds(x, z) ? farQuad(this.stateAt(x, y, z), true) : undefined;
    if (!quad) return '#000000';
    const means = this.colorsOf(quad.texture);
    const bytes = this.land.nearby
      .tintAt([x, y, z], quad.tint)
      .map((tint, channel) => Math.round(255 * (means[channel] + means[channel + 3] * tint) ** (1 / 2.2)));
    return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
  }

  random(a: number, b: number, c: number): number {
    return toUnit(hash3(this.land.seed, a, b, c));
  }

  private get sectionsNow(): Section[] {
    return this.land.nearby.column(this.columnX, this.columnZ)?.sections ?? NO_SECTIONS;
  }

  private get sections(): Section[] {
    return (this.sectionsRead ??= [...this.sectionsNow]);
  }

  private holds(x: number, z: number): boolean {
    return x >= this.x && x < this.x + 16 && z >= this.z && z < this.z + 16;
  }

  private stateAt(x: number, y: number, z: number): number {
    const section = this.sections[Math.floor((y - this.land.nearby.minY) / 16)] as Section | undefined;
    return section ? blockAt(section, cellIndex(Math.floor(x), Math.floor(y), Math.floor(z))) : AIR;
  }

  private ceilingWithin(columns: number): number {
    let height = -Infinity;
    for (let z = this.columnZ - columns; z <= this.columnZ + columns; z++)
      for (let x = this.columnX - columns; x <= this.columnX + columns; x++)
        height = Math.max(height, this.land.ceilingOf(x, z));
    return height;
  }
}
