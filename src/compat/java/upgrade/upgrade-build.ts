import type { BlockEntity } from '../../../engine/world/block-entity';
import { type Build, emptyBuild } from '../../../engine/world/build';
import type { PalettedBlocks } from '../../../engine/world/paletted-blocks';
import { placeEntity } from '../entities/place-entity';
import { readCompoundBody } from '../nbt/read-nbt';
import type { StoredBuild } from '../schematics/stored-build';
import { AIR_STATE, splitState, VANILLA, withNamespace, withoutNamespace } from '../state-text';
import { FLATTENING, NEW_STONE_SLAB, RELEASE_1_12, RELEASE_1_13, RELEASE_1_16, RELEASE_1_20 } from '../versions';
import table from './legacy-table.json' with { type: 'json' };
import { mapPalette } from './map-palette';
import { numbersIn } from './numeric-ids';
import { isCurrentBlock, upgradeState } from './upgrade-state';
import { flattenVariant, isVariantPalette } from './variant-states';

/** Some tools write no `DataVersion`, or one that is too old for their blocks. This is the likeliest. */
export function judgeVersion({ dataVersion, palette, blockEntities }: StoredBuild): number {
  if (dataVersion !== null && dataVersion >= NEW_STONE_SLAB) return dataVersion;
  const claimed = dataVersion ?? RELEASE_1_12;
  if (claimed < FLATTENING && isVariantPalette(palette)) return claimed;
  const namesIn113 = new Set(table.namesIn113.split(' '));
  const hasLaterBlocks = palette.some((state) => {
    const { name } = splitState(state);
    return isCurrentBlock(name) && !namesIn113.has(withoutNamespace(name));
  });
  if (!hasLaterBlocks && (dataVersion === null || dataVersion >= FLATTENING)) return dataVersion ?? RELEASE_1_13;
  const isTwoSided = ({ id, nbt }: BlockEntity): boolean =>
    id.endsWith('sign') && readCompoundBody(nbt).has('front_text');
  return blockEntities.some(isTwoSided) ? RELEASE_1_20 : RELEASE_1_16;
}

/** `dataVersion` is as `judgeVersion` gives it. */
export function upgradeStoredState(state: string, dataVersion: number): string {
  return upgradeState(
    dataVersion < FLATTENING && state.startsWith(VANILLA) ? flattenVariant(state) : state,
    dataVersion,
  );
}

/** A mod's numeric id takes the name that the schematic has for it. */
function withMappedName(state: string, names: Map<number, string>): string {
  const [id, data] = numbersIn(state) ?? [-1];
  const name = names.get(id);
  return name && !withNamespace(name).startsWith(VANILLA) ? `${name}[data=${data}]` : state;
}

/** Where the version is only a guess, it is raised until it has all the blocks, so that an export loses none. */
async function versionOfBlocks({ dataVersion, palette }: StoredBuild, judged: number): Promise<number> {
  if (judged === dataVersion || judged < FLATTENING) return judged;
  return Math.max(judged, (await import('../export/target')).oldestVersionWith(palette));
}

/** It takes over the stored build's sections. */
export async function upgradeBuild(stored: StoredBuild, defersEntities = false): Promise<Build> {
  const dataVersion = judgeVersion(stored);
  let states = stored.palette.map((state) =>
    withMappedName(upgradeStoredState(state, dataVersion), stored.legacyNames),
  );
  let blocks = stored.sections;
  // Where regions overlap, the last one's stays.
  const byPosition = new Map(stored.blockEntities.map((entity) => [entity.position.join(), entity]));
  let blockEntities = Array.from(byPosition.values(), (entity) => ({ ...entity, dataVersion }));
  if (dataVersion < FLATTENING) {
    const { shapeBuild } = await import('./shape-blocks');
    ({
      palette: states,
      sections: blocks,
      blockEntities,
    } = await shapeBuild({ ...emptyBuild(stored.size), palette: states, sections: blocks, blockEntities }));
  }

  const places = new Map([[AIR_STATE, 0]]);
  const placeOf = (old: number): number => {
    if (!places.has(states[old])) places.set(states[old], places.size);
    return places.get(states[old]) as number;
  };
  const sections = new Map<number, PalettedBlocks>();
  for (const [key, section] of blocks) {
    const moved = mapPalette(section, placeOf);
    if (moved.indices || moved.palette[0] !== 0) sections.set(key, moved);
  }
  return {
    size: stored.size,
    palette: [...places.keys()],
    sections,
    blockEntities,
    entities: stored.entities.map((entity) =>
      defersEntities ? { ...entity, dataVersion } : placeEntity(entity, dataVersion),
    ),
    biomes: stored.biomes && { palette: stored.biomes.palette, sections: stored.biomes.sections },
    dataVersion: await versionOfBlocks(stored, dataVersion),
  };
}
