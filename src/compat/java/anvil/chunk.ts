// A chunk's tags, in every layout since 1.2. Until 1.18 they were under `Level`, and had capitals.
import { InputError } from '../../../core/input-error';
import type { BlockEntity } from '../../../engine/world/block-entity';
import type { MinecraftEntity } from '../../../engine/world/minecraft-entity';
import { movedEntity } from '../entities/move-entity';
import { toEntity } from '../entities/read-entity';
import { BEFORE_ANVIL, damaged } from '../../../io/faults';
import { checkLimit, MAX_BLOCK_ENTITIES } from '../../../io/limits';
import type { Compound } from '../nbt/compound';
import { withoutNamespace } from '../state-text';
import { idIn, toBlockEntity } from '../stored-tags';
import type { NamesById } from './forge-registry';
import { holdsBlocks, readSection, unknownLayout } from './section';
import type { NamedSection } from '../../../protocol/file-messages';

const FINISHED = ['full', 'fullchunk', 'postprocessed'];
/** The stages before trees and ores, through all their names. */
const BARE = /^(empty|structure_\w+|biomes|base|noise|surface|(liquid_)?carve(d|rs))$/;
/** The lowest and the highest that a data pack can ask for. */
export const [MIN_SECTION, MAX_SECTION] = [-127, 126];

function withoutSections(tags: Compound): InputError {
  return tags.has('Position') || tags.compound('Sections')
    ? new InputError('holds no blocks: this file is from entities/ or poi/; open its namesake in region/')
    : unknownLayout(tags);
}

export class Chunk {
  readonly tags: Compound;
  /** Null before 1.9. */
  readonly dataVersion: number | null;
  /** By height. Those with only light are left out. */
  readonly sectionTags = new Map<number, Compound>();

  constructor(root: Compound) {
    this.tags = root.compound('Level') ?? root;
    this.dataVersion = root.integer('DataVersion') ?? null;
    if (this.tags.array('Blocks')) throw new InputError(BEFORE_ANVIL);
    const listName = this.tags.has('sections') ? 'sections' : 'Sections';
    if (!this.tags.list(listName) && this.isFinished) throw withoutSections(this.tags);
    for (const section of this.tags.compounds(listName)) {
      const y = section.integer('Y');
      if (!holdsBlocks(section)) continue;
      if (y === undefined || y < MIN_SECTION || y > MAX_SECTION) throw damaged('a section has no valid height');
      this.sectionTags.set(y, section);
    }
  }

  /** It came from before 1.13, and Minecraft has not yet joined its fences and stairs to their neighbours. */
  get awaitsShaping(): boolean {
    const upgrade = this.tags.compound('UpgradeData');
    return Boolean(upgrade?.integer('Sides') || upgrade?.compound('Indices')?.size);
  }

  /** Old terrain that waits for an upgrade has an early status, but is whole. */
  get isFinished(): boolean {
    const status = withoutNamespace(this.tags.string('Status') ?? 'full');
    if (FINISHED.includes(status)) return true;
    const retrogen = this.tags.compound('below_zero_retrogen');
    if (retrogen) return !BARE.test(withoutNamespace(retrogen.string('target_status') ?? ''));
    return this.awaitsShaping && !BARE.test(status);
  }

  /** As stored, in buffers of its own. */
  readSection(y: number, blockNames: NamesById): NamedSection | null {
    const tags = this.sectionTags.get(y);
    return tags ? readSection(tags, this.dataVersion ?? 0, blockNames) : null;
  }

  /** As in Minecraft, a chunk lies where its region puts it, wherever it was first saved. */
  readBlockEntities(chunkX: number, chunkZ: number): BlockEntity[] {
    const entities: BlockEntity[] = [];
    for (const tag of this.tags.compounds(this.tags.has('block_entities') ? 'block_entities' : 'TileEntities')) {
      const [cell, id] = [tag.ownCell(), idIn(tag)];
      // The generator leaves a `DUMMY` for one that it has not made yet.
      if (!cell || !id || id === 'minecraft:dummy' || !this.sectionTags.has(Math.floor(cell[1] / 16))) continue;
      const [x, z] = [chunkX * 16 + (cell[0] & 15), chunkZ * 16 + (cell[2] & 15)];
      const count = entities.push(toBlockEntity(tag, [x, cell[1], z], id, this.dataVersion ?? 0));
      checkLimit(count, MAX_BLOCK_ENTITIES, 'block entities');
    }
    return entities;
  }
}

/** Those in a chunk, or in its namesake in `entities/`. */
export function entitiesIn(tags: Compound): Iterable<Compound> {
  return tags.compounds(tags.has('entities') ? 'entities' : 'Entities');
}

/** The same, whole. They move with a chunk that was first saved somewhere else. */
export function readEntities(tags: Compound, dataVersion: number, chunkX: number, chunkZ: number): MinecraftEntity[] {
  const [savedX = chunkX, savedZ = chunkZ] = tags.numbers('Position', 2) ?? [
    tags.integer('xPos'),
    tags.integer('zPos'),
  ];
  const entities = [...entitiesIn(tags)].flatMap((tag) => toEntity(tag, dataVersion) ?? []);
  if (savedX === chunkX && savedZ === chunkZ) return entities;
  return entities.map((entity) => movedEntity(entity, [(chunkX - savedX) * 16, 0, (chunkZ - savedZ) * 16]));
}
