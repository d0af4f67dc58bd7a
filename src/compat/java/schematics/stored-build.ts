import { type Bounds, boundsFrom, SECTION_VOLUME, type Vec3 } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import type { BlockEntity } from '../../../engine/world/block-entity';
import { buildBlockAt, buildSectionKey, isInBuild, VOID_STATE } from '../../../engine/world/build';
import { blockAt, packBlocks, type PalettedBlocks, uniformBlocks } from '../../../engine/world/paletted-blocks';
import { Counter } from '../../../io/counter';
import type { StoredEntity } from '../entities/place-entity';
import { damaged } from '../../../io/faults';
import { checkLimit, MAX_BLOCK_ENTITIES, MAX_ENTITIES, MAX_SIDE, MAX_VOLUME } from '../../../io/limits';
import type { Compound } from '../nbt/compound';
import { AIR_STATE, isAir, splitState } from '../state-text';
import { guessBlockEntityId, idIn, toBlockEntity } from '../stored-tags';
import { forEachRow, type RowReader, sectionsIn, SparseCells } from './sparse-cells';
import type { Placement } from '../../../protocol/file-messages';

/** No place is this high, so a lookup table can mark its gaps with it. */
export const NO_PLACE = 0xffff;

export function unknownIndex(): InputError {
  return damaged('one of its blocks is not in its palette');
}

export function roundedVolume(size: Vec3): number {
  return size.reduce((volume, side) => volume * Math.ceil(side / 16) * 16, 1);
}

export function isTooLarge(size: Vec3): boolean {
  return size.some((side) => side > MAX_SIDE) || roundedVolume(size) > MAX_VOLUME;
}

export function checkSize(size: Vec3): void {
  const text = size.map((side) => side.toLocaleString('en')).join('×');
  if (size.some((side) => side <= 0)) throw new InputError(`holds no blocks: its size is ${text}`);
  if (isTooLarge(size)) {
    const [volume, side] = [MAX_VOLUME, MAX_SIDE].map((limit) => limit.toLocaleString('en'));
    throw new InputError(`is too large: it is ${text}, and the limit is a volume of ${volume} and sides of ${side}`);
  }
}

/** A schematic with its states as they are stored, gathered into sparse sections. */
export class StoredBuild extends SparseCells {
  readonly blockEntities: BlockEntity[] = [];
  readonly entities: StoredEntity[] = [];
  readonly entityCounts = new Counter();
  biomes: SparseCells | null = null;
  placement: Placement | undefined;
  /** The names that it gives to numeric ids. */
  readonly legacyNames = new Map<number, string>();

  constructor(
    readonly format: string,
    readonly dataVersion: number | null,
    readonly size: Vec3,
  ) {
    super(AIR_STATE);
    checkSize(size);
  }

  /** Call it once its block is in place. One that has no block is dropped. */
  addBlockEntity(position: Vec3 | undefined, tag: Compound, data = tag): void {
    if (!position || !isInBuild(this, position)) return;
    const state = this.palette[buildBlockAt(this, position)];
    if (isAir(state)) return;
    checkLimit(this.blockEntities.length + 1, MAX_BLOCK_ENTITIES, 'block entities');
    // Some versions of Litematica leave ids out.
    const id = idIn(tag) ?? idIn(data) ?? guessBlockEntityId(splitState(state).name);
    this.blockEntities.push(toBlockEntity(data, position, id, this.dataVersion ?? 0));
  }

  /** `position` is in the build. One that has none is only counted. `StoredEntity` says what `shift` is. */
  addEntity(position: Vec3 | undefined, shift: Vec3, tag: Compound, data = tag): void {
    const id = idIn(tag) ?? idIn(data);
    if (!id) return;
    this.entityCounts.add(id);
    if (!position) return;
    checkLimit(this.entities.length + 1, MAX_ENTITIES, 'entities');
    // Where the position came from the same tags, their `Pos` says nothing about where the others count from.
    const nbt = data.bodyWithout(['id', 'Id', ...(data === tag ? ['Pos'] : [])]);
    this.entities.push({ position, id, dataVersion: this.dataVersion ?? 0, nbt, shift });
  }

  /**
   * Some tools count entities' positions from the build's corner, and others from the world's origin, and nothing says
   * which. So it takes the one of `corners` that puts the most of them inside, or the first of equals.
   */
  addEntitiesFrom(corners: Vec3[], shift: Vec3, tags: Compound, dataOf = (tag: Compound) => tag): void {
    const positionOf = (tag: Compound, corner: Vec3): Vec3 | undefined =>
      tag.numbers('Pos', 3)?.map((at, axis) => at - corner[axis]) as Vec3 | undefined;
    const counts = corners.map(() => 0);
    for (const tag of tags.compounds('Entities'))
      corners.forEach(
        (corner, index) => (counts[index] += Number(isInBuild(this, positionOf(tag, corner) ?? [-1, 0, 0]))),
      );
    const corner = corners[counts.indexOf(Math.max(...counts))];
    for (const tag of tags.compounds('Entities')) this.addEntity(positionOf(tag, corner), shift, tag, dataOf(tag));
  }

  /** Makes void of the cells that the file left out. `coverOf` gives 1 for a section's other cells, or one for all. */
  markUncovered(coverOf: (key: number, part: Bounds) => Uint8Array | boolean): void {
    let allVoid: PalettedBlocks | undefined;
    const cells = new Uint16Array(SECTION_VOLUME);
    for (const [key, part] of sectionsIn(boundsFrom([0, 0, 0], this.size))) {
      const cover = coverOf(key, part);
      if (cover === false) this.sections.set(key, (allVoid ??= uniformBlocks(this.placeOf(VOID_STATE))));
      if (typeof cover === 'boolean') continue;
      const [blocks, place] = [this.sections.get(key) ?? uniformBlocks(0), this.placeOf(VOID_STATE)];
      cells.fill(0);
      forEachRow(part, (start, end) => {
        for (let cell = start; cell < end; cell++) cells[cell] = cover[cell] ? blockAt(blocks, cell) : place;
      });
      this.sections.set(key, packBlocks(cells));
    }
  }

  /** For formats that give one biome for each column of blocks. `readRows` gives them along x, by z. */
  fillFlatBiomes(readRows: (biomes: SparseCells) => RowReader): void {
    const [width, height, depth] = this.size;
    const biomes = (this.biomes = new SparseCells(''));
    biomes.fillBox([0, 0, 0], [width, 1, depth], readRows(biomes));
    for (const [key, bottom] of [...biomes.sections]) {
      const stacked = packBlocks(new Uint16Array(SECTION_VOLUME).map((_, cell) => blockAt(bottom, cell & 255)));
      for (let y = 0; y * 16 < height; y++) biomes.sections.set(key + buildSectionKey(0, y, 0), stacked);
    }
  }
}

/** WorldEdit's three ints of one name, such as `WEOffsetX`, `WEOffsetY` and `WEOffsetZ`. Any that is missing is 0. */
export function axesIn(tags: Compound | undefined, name: string): Vec3 {
  return ['X', 'Y', 'Z'].map((axis) => tags?.integer(name + axis) ?? 0) as Vec3;
}

/** The `Width`, `Height` and `Length` of Sponge's and MCEdit's formats, which are unsigned shorts. */
export function boxSizeIn(tags: Compound): Vec3 {
  return ['Width', 'Height', 'Length'].map((name) => {
    const side = tags.integer(name);
    if (side === undefined) throw damaged(`it has no ${name}`);
    return tags.rawValue(name)?.length === 2 ? side & 0xffff : side;
  }) as Vec3;
}
