import { cellIndex } from '../../core/coordinates';
import { Face, FACE_COUNT, FACE_NORMALS } from '../../core/faces';
import { IntQueue } from '../../core/int-queue';
import { brighterChannels, fadeLight, FULL_SKY } from '../../core/light-value';
import type { Column } from '../world/column';
import { blockAt } from '../world/paletted-blocks';
import { lightAt, type Section, setLightAt } from '../world/section';
import type { World } from '../world/world';
import { addSource, flood, floodedSectionCount } from './flood';
import { ownLight, passLight } from './rules';

/** How many cells one slice of work darkens, or floods light from. */
const LIGHT_SLICE_STEPS = 2048;
/** A flood starts in no more sections than this, which bounds the memory that it needs. */
const MAX_SOURCE_SECTIONS = 8;

const SIDE_FACES = [Face.west, Face.east, Face.north, Face.south];

/**
 * Keeps a world's light right as blocks change and columns arrive, a slice at a time.
 *
 * A change first darkens everything that may have had its light through the changed cell, and then floods light
 * back in from the rim of that darkness. All darkening ends before any flooding, so stale light never spreads.
 */
export class LightEngine {
  /** x, y, z and the light that the cell lost. */
  private readonly darkening = new IntQueue();
  /** x, y, z of cells whose light may reach further. */
  private readonly flooding = new IntQueue();

  constructor(
    private readonly world: World,
    private readonly onLightChanged: (x: number, y: number, z: number) => void,
  ) {}

  get isIdle(): boolean {
    return this.darkening.isEmpty && this.flooding.isEmpty;
  }

  /** Call after a block has changed. */
  blockChanged(x: number, y: number, z: number): void {
    const section = this.world.section(x >> 4, y >> 4, z >> 4);
    if (section) this.darken(section, x, y, z, 0xffff);
  }

  /** Lets light cross between a column that `lightColumn` has lit and its loaded neighbours, but for any in `toCome`. */
  joinColumn(column: Column, toCome?: ReadonlySet<Column>): void {
    for (const face of SIDE_FACES) {
      const [stepX, , stepZ] = FACE_NORMALS[face];
      const neighbour = this.world.column(column.x + stepX, column.z + stepZ);
      if (!neighbour || toCome?.has(neighbour)) continue;
      for (let index = 0; index < column.sections.length; index++) this.joinSection(column, neighbour, index, face);
    }
  }

  runSlice(steps = LIGHT_SLICE_STEPS): void {
    const { darkening, flooding, world } = this;
    let left = steps;
    for (; left > 0 && !darkening.isEmpty; left--)
      this.darkenAround(darkening.shift(), darkening.shift(), darkening.shift(), darkening.shift());
    for (; left > 0 && !flooding.isEmpty; left--) {
      addSource(world, flooding.shift(), flooding.shift(), flooding.shift());
      if (floodedSectionCount() >= MAX_SOURCE_SECTIONS) flood(this.onLightChanged);
    }
    flood(this.onLightChanged);
  }

  private joinSection(column: Column, neighbour: Column, index: number, face: number): void {
    const inner = column.sections[index];
    const outer = neighbour.sections[index];
    if (!inner.light && !outer.light && inner.uniformLight === outer.uniformLight) return;
    const stepX = neighbour.x - column.x;
    const stepZ = neighbour.z - column.z;
    const corner = cellIndex(Math.max(stepX, 0) * 15, 0, Math.max(stepZ, 0) * 15);
    const along = stepX === 0 ? 1 : 16;
    for (let place = 0; place < 256; place++) {
      const innerCell = corner + (place & 15) * along + ((place >> 4) << 8);
      const outerCell = innerCell ^ (stepX === 0 ? 240 : 15);
      if (lightAt(inner, innerCell) === lightAt(outer, outerCell)) continue;
      const x = column.x * 16 + (innerCell & 15);
      const y = this.world.minY + index * 16 + (place >> 4);
      const z = column.z * 16 + ((innerCell >> 4) & 15);
      if (wouldBrighten(inner, innerCell, outer, outerCell, face)) this.queueFlood(x, y, z);
      if (wouldBrighten(outer, outerCell, inner, innerCell, face ^ 1)) this.queueFlood(x + stepX, y, z + stepZ);
    }
  }

  private queueFlood(x: number, y: number, z: number): void {
    this.flooding.push(x);
    this.flooding.push(y);
    this.flooding.push(z);
  }

  /** Takes the masked channels of a cell back to its own light. */
  private darken(section: Section, x: number, y: number, z: number, channels: number): void {
    const cell = cellIndex(x, y, z);
    const before = lightAt(section, cell);
    const own = ownLight(blockAt(section, cell), y === this.world.maxY);
    const after = (before & ~channels) | (own & channels);
    if (after !== before) {
      setLightAt(section, cell, after);
      this.onLightChanged(x, y, z);
    }
    this.darkening.push(x);
    this.darkening.push(y);
    this.darkening.push(z);
    this.darkening.push(before & channels);
    if (after !== 0) this.queueFlood(x, y, z);
  }

  private darkenAround(x: number, y: number, z: number, lost: number): void {
    const home = this.world.section(x >> 4, y >> 4, z >> 4);
    for (let face = 0; face < FACE_COUNT; face++) {
      const step = FACE_NORMALS[face];
      const nextX = x + step[0];
      const nextY = y + step[1];
      const nextZ = z + step[2];
      const section = this.sectionOf(nextX, nextY, nextZ, home, x, y, z);
      if (!section) continue;
      const cell = cellIndex(nextX, nextY, nextZ);
      const light = lightAt(section, cell);
      if (light === 0) continue;

      const fellFromAbove = face === Face.down && lost >= FULL_SKY ? FULL_SKY : 0;
      const borrowed = brighterChannels(light, ownLight(blockAt(section, cell), nextY === this.world.maxY));
      const channels = (brighterChannels(lost, light) | fellFromAbove) & borrowed;
      if (channels) this.darken(section, nextX, nextY, nextZ, channels);
      else this.queueFlood(nextX, nextY, nextZ);
    }
  }

  /** Fifteen steps in sixteen stay in the section that they start from, and need no look-up. */
  private sectionOf(
    x: number,
    y: number,
    z: number,
    home: Section | undefined,
    homeX: number,
    homeY: number,
    homeZ: number,
  ): Section | undefined {
    return ((x ^ homeX) | (y ^ homeY) | (z ^ homeZ)) >> 4 === 0 ? home : this.world.section(x >> 4, y >> 4, z >> 4);
  }
}

function wouldBrighten(from: Section, fromCell: number, to: Section, toCell: number, face: number): boolean {
  const source = lightAt(from, fromCell);
  const light = lightAt(to, toCell);
  // Most differences are one level, and need no look at the blocks.
  if (brighterChannels(fadeLight(source), light) === 0) return false;
  return brighterChannels(passLight(source, blockAt(from, fromCell), blockAt(to, toCell), face), light) !== 0;
}
