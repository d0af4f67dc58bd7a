// Finishes old blocks from their neighbours and block entities. It needs every block's shape, so it is loaded on demand.
import { stateFromText, stateToText } from '../../../engine/blocks/foreign-states';
import { AIR } from '../../../engine/blocks/states';
import { cellIndex, SECTION_VOLUME, type Vec3 } from '../../../core/coordinates';
import type { BlockEntity } from '../../../engine/world/block-entity';
import { type Build, buildSectionAt, buildSectionKey } from '../../../engine/world/build';
import { blockAt, type PalettedBlocks, setBlockAt } from '../../../engine/world/paletted-blocks';
import type { BlockSource } from '../../../engine/world/world';
import { FLATTENING } from '../versions';
import { isObsolete, stateWithEntity } from './entity-states';
import { mapPalette } from './map-palette';
import { looksSideways, ruleFor } from './neighbour-rules';
import { loadBlockSets } from '../../../engine/blocks/block-sets';
import type { NamedSection } from '../../../protocol/file-messages';

/** Sections of state ids, by `buildSectionKey`, in endless air. */
class Blocks implements BlockSource {
  readonly sections = new Map<number, PalettedBlocks>();

  getBlock(x: number, y: number, z: number): number {
    const section = this.sectionAt(x, y, z);
    return section ? blockAt(section, cellIndex(x, y, z)) : AIR;
  }

  applyEntity(entity: BlockEntity, cell: Vec3): void {
    const section = this.sectionAt(...cell);
    if (!section || entity.dataVersion >= FLATTENING) return;
    const state = stateWithEntity(stateToText(this.getBlock(...cell)), entity);
    setBlockAt(section, cellIndex(...cell), stateFromText(state));
  }

  /** From the top down, since a wall rises to meet the shape that is above it. */
  shape(keys: number[]): void {
    for (const key of keys.toSorted((a, b) => b - a)) {
      const section = this.sections.get(key) as PalettedBlocks;
      const rules = section.palette.map(ruleFor);
      if (!rules.some(Boolean)) continue;
      const [left, bottom, back] = buildSectionAt(key).map((at) => at * 16);
      const before = { palette: section.palette.slice(), indices: section.indices?.slice() };
      for (let cell = SECTION_VOLUME - 1; cell >= 0; cell--) {
        const place = before.indices ? before.indices[cell] : 0;
        const rule = rules[place];
        if (!rule) continue;
        const position: Vec3 = [left + (cell & 15), bottom + (cell >> 8), back + ((cell >> 4) & 15)];
        setBlockAt(section, cell, rule(this, position, before.palette[place]));
      }
    }
  }

  private sectionAt(x: number, y: number, z: number): PalettedBlocks | undefined {
    return (x | y | z) < 0 ? undefined : this.sections.get(buildSectionKey(x >> 4, y >> 4, z >> 4));
  }
}

/** Its palette is left sparse. */
export async function shapeBuild(build: Build): Promise<Build> {
  await loadBlockSets();
  const blocks = new Blocks();
  for (const [key, section] of build.sections)
    blocks.sections.set(
      key,
      mapPalette(section, (place) => stateFromText(build.palette[place])),
    );
  for (const entity of build.blockEntities) blocks.applyEntity(entity, entity.position);
  blocks.shape([...blocks.sections.keys()]);
  const palette: string[] = [];
  for (const section of blocks.sections.values())
    for (const state of section.palette) palette[state] ??= stateToText(state);
  const blockEntities = build.blockEntities.filter((entity) => !isObsolete(entity));
  return { ...build, palette, sections: blocks.sections, blockEntities };
}

/** The steps to the chunks that a section's blocks will look into. */
function addNeighboursNeeded({ palette, indices }: PalettedBlocks, steps: Map<string, [number, number]>): void {
  const looks = palette.map(looksSideways);
  if (!looks.includes(true)) return;
  for (let cell = 0; cell < SECTION_VOLUME; cell++) {
    if (!looks[indices ? indices[cell] : 0]) continue;
    const [x, z] = [cell & 15, (cell >> 4) & 15];
    if (x === 0 || x === 15) steps.set(`x${x}`, [x ? 1 : -1, 0]);
    if (z === 0 || z === 15) steps.set(`z${z}`, [0, z ? 1 : -1]);
  }
}

/** `bottom` is the height of the first section. A neighbour is read only if something on that border needs it. */
export async function shapeColumn(
  column: { sections: NamedSection[]; blockEntities: BlockEntity[] },
  bottom: number,
  readNeighbour: (stepX: number, stepZ: number) => Promise<NamedSection[] | null>,
): Promise<typeof column> {
  await loadBlockSets();
  const blocks = new Blocks();
  // The column stands at 1, 1, so that no key is negative.
  const add = (sections: NamedSection[], stepX: number, stepZ: number): PalettedBlocks[] =>
    sections.map((named, y) => {
      const section = mapPalette(named, stateFromText);
      blocks.sections.set(buildSectionKey(1 + stepX, y, 1 + stepZ), section);
      return section;
    });
  const own = add(column.sections, 0, 0);
  const keys = [...blocks.sections.keys()];
  const steps = new Map<string, [number, number]>();
  for (const section of own) addNeighboursNeeded(section, steps);
  for (const step of steps.values()) add((await readNeighbour(...step)) ?? [], ...step);

  for (const entity of column.blockEntities) {
    const [x, y, z] = entity.position;
    blocks.applyEntity(entity, [16 + (x & 15), y - bottom, 16 + (z & 15)]);
  }
  blocks.shape(keys);
  return {
    sections: own.map((section) => mapPalette(section, stateToText)),
    blockEntities: column.blockEntities.filter((entity) => !isObsolete(entity)),
  };
}
