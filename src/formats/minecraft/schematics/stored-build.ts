import { cellIndex, SECTION_VOLUME, type Vec3 } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import type { BlockEntity } from '../../../world/block-entity';
import { buildBlockAt, buildSectionKey, isInBuild } from '../../../world/build';
import { blockAt, packBlocks, type PalettedBlocks, setBlockAt, uniformBlocks } from '../../../world/paletted-blocks';
import type { OnProgress } from '../../files';
import { Counter } from '../counter';
import { damaged } from '../faults';
import { checkLimit, MAX_BLOCK_ENTITIES, MAX_PALETTE, MAX_SIDE, MAX_VOLUME } from '../limits';
import type { Compound } from '../nbt/compound';
import { AIR_STATE, isAir, splitState, VANILLA } from '../state-text';
import { idIn, toBlockEntity } from '../stored-tags';

/** Fills the next row along x with places in the palette. It may leave a row of air unfilled, and give false. */
export type RowReader = (row: Uint16Array) => boolean;

/** No place is this high, so a lookup table can mark its gaps with it. */
export const NO_PLACE = 0xffff;

export function unknownIndex(): InputError {
  return damaged('one of its blocks is not in its palette');
}

export function roundedVolume(size: Vec3): number {
  return size.reduce((volume, side) => volume * Math.ceil(side / 16) * 16, 1);
}

export function checkSize(size: Vec3): void {
  const text = size.map((side) => side.toLocaleString('en')).join('×');
  if (size.some((side) => side <= 0)) throw new InputError(`holds no blocks: its size is ${text}`);
  if (size.some((side) => side > MAX_SIDE) || roundedVolume(size) > MAX_VOLUME) {
    const [volume, side] = [MAX_VOLUME, MAX_SIDE].map((limit) => limit.toLocaleString('en'));
    throw new InputError(`is too large: it is ${text}, and the limit is a volume of ${volume} and sides of ${side}`);
  }
}

/** Some versions of Litematica leave ids out. */
function guessEntityId(state: string): string {
  const { name } = splitState(state);
  const kind = /^minecraft:\w*?(hanging_sign|sign|banner|bed|shulker_box|skull|head|campfire|shelf)$/.exec(name)?.[1];
  return kind ? VANILLA + kind.replace('head', 'skull') : name;
}

/** A schematic with its states as they are stored, gathered into sparse sections. */
export class StoredBuild {
  readonly palette = [AIR_STATE];
  readonly sections = new Map<number, PalettedBlocks>();
  readonly blockEntities: BlockEntity[] = [];
  readonly entities = new Counter();
  /** The names that it gives to numeric ids. */
  readonly legacyNames = new Map<number, string>();
  private readonly places = new Map([[AIR_STATE, 0]]);
  private readonly isAirPlace = new Uint8Array(MAX_PALETTE);
  /** The layer of sections that is being filled, unpacked. */
  private readonly unpacked = new Map<number, Uint16Array>();
  private readonly spareCells: Uint16Array[] = [];

  constructor(
    readonly format: string,
    readonly dataVersion: number | null,
    readonly size: Vec3,
  ) {
    checkSize(size);
  }

  placeOf(state: string): number {
    let place = this.places.get(state);
    if (place === undefined) {
      checkLimit(this.palette.length + 1, MAX_PALETTE, 'states');
      this.places.set(state, (place = this.palette.push(state) - 1));
      this.isAirPlace[place] = Number(isAir(state));
    }
    return place;
  }

  setBlock([x, y, z]: Vec3, place: number): void {
    const key = buildSectionKey(x >> 4, y >> 4, z >> 4);
    let blocks = this.sections.get(key);
    if (!blocks && place !== 0) this.sections.set(key, (blocks = uniformBlocks(0)));
    if (blocks) setBlockAt(blocks, cellIndex(x, y, z), place);
  }

  /** Rows come by z, then by y. Air does not overwrite what is there. */
  fillBox([left, bottom, back]: Vec3, [width, height, depth]: Vec3, readRow: RowReader, onProgress?: OnProgress): void {
    const row = new Uint16Array(width);
    for (let y = bottom; y < bottom + height; y++) {
      for (let z = back; z < back + depth; z++) if (readRow(row)) this.writeRow(row, left, y, z);
      if ((y & 15) < 15 && y < bottom + height - 1) continue;
      this.packLayer();
      onProgress?.((y + 1 - bottom) / height);
    }
  }

  /** Call it once its block is in place. One that has no block is dropped. */
  addBlockEntity(position: Vec3 | undefined, tag: Compound, data = tag): void {
    if (!position || !isInBuild(this, position)) return;
    const state = this.palette[buildBlockAt(this, position)];
    if (isAir(state)) return;
    checkLimit(this.blockEntities.length + 1, MAX_BLOCK_ENTITIES, 'block entities');
    const id = idIn(tag) ?? idIn(data) ?? guessEntityId(state);
    this.blockEntities.push(toBlockEntity(data, position, id, this.dataVersion ?? 0));
  }

  private writeRow(row: Uint16Array, left: number, y: number, z: number): void {
    const { isAirPlace } = this;
    const rowStart = cellIndex(0, y, z);
    for (let at = 0; at < row.length;) {
      if (row[at] === 0) {
        at++;
        continue;
      }
      const sectionX = (left + at) >> 4;
      const cells = this.cellsOf(buildSectionKey(sectionX, y >> 4, z >> 4));
      for (const end = Math.min(row.length, sectionX * 16 + 16 - left); at < end; at++) {
        const place = row[at];
        const cell = rowStart | ((left + at) & 15);
        if (place !== 0 && (cells[cell] === 0 || !isAirPlace[place])) cells[cell] = place;
      }
    }
  }

  private cellsOf(key: number): Uint16Array {
    let cells = this.unpacked.get(key);
    if (cells) return cells;
    cells = this.spareCells.pop()?.fill(0) ?? new Uint16Array(SECTION_VOLUME);
    const earlier = this.sections.get(key);
    if (earlier) for (let cell = 0; cell < SECTION_VOLUME; cell++) cells[cell] = blockAt(earlier, cell);
    this.unpacked.set(key, cells);
    return cells;
  }

  private packLayer(): void {
    for (const [key, cells] of this.unpacked) {
      this.sections.set(key, packBlocks(cells));
      this.spareCells.push(cells);
    }
    this.unpacked.clear();
  }
}

/** The `Width`, `Height` and `Length` of Sponge's and MCEdit's formats, which are unsigned shorts. */
export function boxSizeIn(tags: Compound): Vec3 {
  return ['Width', 'Height', 'Length'].map((name) => {
    const side = tags.integer(name);
    if (side === undefined) throw damaged(`it has no ${name}`);
    return tags.rawValue(name)?.length === 2 ? side & 0xffff : side;
  }) as Vec3;
}
