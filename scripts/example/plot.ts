import { stateFromText, stateToText } from '../../src/engine/blocks/foreign-states';
import { memoize } from '../../src/core/memoize';
import { AIR, parseState } from '../../src/engine/blocks/states';
import { cellIndex, SECTION_VOLUME, type Vec3 } from '../../src/core/coordinates';
import { hash3 } from '../../src/core/random';
import { reshaped } from '../../src/engine/rules/joints';
import type { BlockEntity } from '../../src/engine/world/block-entity';
import { type Build, buildSectionKey, emptyBuild } from '../../src/engine/world/build';
import { packBlocks } from '../../src/engine/world/paletted-blocks';

/** A block's name, or a function that gives one, or nothing, for each cell. */
export type Brush = string | ((x: number, y: number, z: number) => string | false);

/** From 0 to 1, and the same for a cell every time. */
export function chance(x: number, y: number, z: number): number {
  return (hash3(7, x, y, z) >>> 0) / 2 ** 32;
}

/** Takes one of some blocks at random. One that is named twice is twice as common. */
export function mix(names: string): Exclude<Brush, string> {
  const list = names.split(' ');
  return (x, y, z) => list[Math.floor(chance(z, x, y) * list.length)];
}

/** Somewhere to build by code. */
export class Plot {
  readonly blockEntities: BlockEntity[] = [];
  private readonly cells = new Map<string, { position: Vec3; state: number }>();

  constructor(private readonly size: Vec3) {}

  getBlock(...position: Vec3): number {
    return this.cells.get(`${position}`)?.state ?? AIR;
  }

  set(position: Vec3, brush: Brush): void {
    const name = typeof brush === 'string' ? brush : brush(...position);
    const isInside = position.every((value, axis) => value >= 0 && value < this.size[axis]);
    if (name && isInside) this.cells.set(`${position}`, { position, state: parseState(name) });
  }

  fill(low: Vec3, high: Vec3, brush: Brush): void {
    for (let y = low[1]; y <= high[1]; y++)
      for (let z = low[2]; z <= high[2]; z++) for (let x = low[0]; x <= high[0]; x++) this.set([x, y, z], brush);
  }

  /** The cells of one layer whose distance from a centre is in a range. */
  ring([x, y, z]: Vec3, inner: number, outer: number, brush: Brush): void {
    const reach = Math.ceil(outer);
    this.fill([x - reach, y, z - reach], [x + reach, y, z + reach], (...cell) => {
      const distance = Math.hypot(cell[0] - x, cell[2] - z);
      return distance >= inner && distance < outer && (typeof brush === 'string' ? brush : brush(...cell));
    });
  }

  /** With fences, panes and stairs joined to their neighbours. */
  toBuild(): Build {
    const build: Build = { ...emptyBuild(this.size), palette: [], blockEntities: this.blockEntities };
    const placeOf = memoize((state: number) => build.palette.push(stateToText(state)) - 1);
    placeOf(stateFromText('minecraft:air'));
    const sections = new Map<number, Uint16Array>();
    for (const { position, state } of this.cells.values()) {
      const key = buildSectionKey(position[0] >> 4, position[1] >> 4, position[2] >> 4);
      const places = sections.get(key) ?? new Uint16Array(SECTION_VOLUME);
      sections.set(key, places);
      places[cellIndex(...position)] = placeOf(reshaped(this, position, state));
    }
    for (const [key, places] of sections) build.sections.set(key, packBlocks(places));
    return build;
  }
}
