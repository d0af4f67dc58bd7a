// Loaded only when something is exported.
import type { BlockEntity } from '../../../engine/world/block-entity';
import { type Build, buildBlockAt } from '../../../engine/world/build';
import type { MinecraftEntity } from '../../../engine/world/minecraft-entity';
import { forgetUuid, withRiders } from '../entities/move-entity';
import { naming } from '../../../io/faults';
import { float, readTree, writeTree } from '../nbt/tag-tree';
import { checkSize } from '../schematics/stored-build';
import { AIR_STATE } from '../state-text';
import { V26_1, V26_2 } from '../versions';
import { countPlaces, flattenBiomes } from './cells';
import { biomeFor, downgradeState } from './downgrade-state';
import { NEWEST_RELEASE, type Release, releaseFor, releaseNamed, RELEASES } from './releases';
import { hasFlatBiomes, writeSponge } from './sponge-writer';
import { convertTags } from './tags/convert-tags';
import { mayHoldMap, noteUnconverted } from './tags/unconverted';
import { Target } from './target';
import type { Exported, Placement } from '../../../protocol/file-messages';

function convertBlockEntity(entity: BlockEntity, state: string, target: Target): BlockEntity[] {
  if (state === AIR_STATE || (entity.id === 'minecraft:bed' && target.dataVersion >= V26_2)) return [];
  if (entity.dataVersion === target.dataVersion && !mayHoldMap(entity.nbt)) return [entity];
  // Before 1.13 both kinds of chest had one id.
  const tags = readTree(entity.nbt).set(
    'id',
    state.startsWith('minecraft:trapped_chest[') ? 'minecraft:trapped_chest' : entity.id,
  );
  convertTags('blockEntity', tags, entity.dataVersion, target);
  noteUnconverted('blockEntity', tags, entity.dataVersion, target);
  const id = tags.take('id') as string;
  return [{ position: entity.position, id, dataVersion: target.dataVersion, nbt: writeTree(tags) }];
}

function convertEntity(entity: MinecraftEntity, target: Target): MinecraftEntity[] {
  const tags = readTree(entity.nbt).set('id', entity.id);
  withRiders(tags).forEach(forgetUuid);
  if (!convertTags('entity', tags, entity.dataVersion, target)) return [];
  noteUnconverted('entity', tags, entity.dataVersion, target);
  // WorldEdit refuses a whole file for an entity that has none.
  tags.set('Rotation', (tags.numbers('Rotation', 2) ?? [0, 0]).map(float));
  const id = tags.take('id') as string;
  return [{ position: entity.position, id, dataVersion: target.dataVersion, nbt: writeTree(tags) }];
}

function convertBiomes({ size, biomes }: Build, target: Target): Build['biomes'] {
  if (!biomes) return null;
  const { sections, hiddenCount } = hasFlatBiomes(target.dataVersion)
    ? flattenBiomes(biomes, size)
    : { ...biomes, hiddenCount: 0 };
  target.lose('block whose biome is not that of the top of its column', hiddenCount);
  const counts = countPlaces({ palette: biomes.palette, sections }, size);
  if (!counts.some((count, place) => place > 0 && count > 0)) return null;
  return { palette: biomes.palette.map((name, place) => biomeFor(name, target, counts[place])), sections };
}

/**
 * The source's. Sunhewn's own land has none, so it takes that of what was pasted into it, or a later one if its blocks
 * need that. WorldEdit reads what is older than it, and not what is newer.
 */
function usualRelease({ dataVersion, palette, blockEntities, entities }: Build, counts: Float64Array): Release {
  if (dataVersion !== null) return releaseFor(dataVersion);
  const pasted = [...blockEntities, ...entities].reduce((newest, thing) => Math.max(newest, thing.dataVersion), 0);
  const lostIn = (release: Release): number => {
    const target = new Target(release.dataVersion);
    palette.forEach((state, place) => downgradeState(state, target, counts[place]));
    return target.losses.counts.size;
  };
  const oldest = releaseFor(pasted || V26_1);
  const unavoidable = lostIn(NEWEST_RELEASE);
  return (
    RELEASES.find((release) => release.dataVersion >= oldest.dataVersion && lostIn(release) <= unavoidable) ?? oldest
  );
}

function convertBuild(build: Build, counts: Float64Array, target: Target): Build & { dataVersion: number } {
  const palette = build.palette.map((state, place) => downgradeState(state, target, counts[place]));
  return {
    ...build,
    palette,
    blockEntities: build.blockEntities.flatMap((entity) =>
      convertBlockEntity(entity, palette[buildBlockAt(build, entity.position)], target),
    ),
    entities: build.entities.flatMap((entity) => convertEntity(entity, target)),
    biomes: convertBiomes(build, target),
    dataVersion: target.dataVersion,
  };
}

/** A Sponge schematic for a Minecraft release such as `1.20.1`, or else for the one that the build came from. */
export function exportBuild(build: Build, version?: string, placement?: Placement): Exported {
  naming('the build', () => checkSize(build.size));
  const counts = countPlaces(build, build.size);
  const release = version === undefined ? usualRelease(build, counts) : releaseNamed(version);
  const target = new Target(release.dataVersion);
  const bytes = writeSponge(convertBuild(build, counts, target), placement);
  return { bytes, version: release.name, losses: target.losses.toTally(), notes: target.notes.toTally() };
}

/** The oldest release that holds all of a build that any can, if that is more than an export with `losses` held. */
export function fullerRelease(build: Build, losses: Exported['losses']): string | undefined {
  const total = (tally: Exported['losses']): number => Object.values(tally).reduce((sum, count) => sum + count, 0);
  if (total(losses) === 0) return undefined;
  const counts = countPlaces(build, build.size);
  const lostIn = ({ dataVersion }: Release): number => {
    const target = new Target(dataVersion);
    convertBuild(build, counts, target);
    return total(target.losses.toTally());
  };
  const unavoidable = lostIn(NEWEST_RELEASE);
  if (unavoidable >= total(losses)) return undefined;
  // A binary search, since each try converts the whole build, and a release holds what those before it do.
  let [low, high] = [0, RELEASES.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (lostIn(RELEASES[middle]) <= unavoidable) high = middle;
    else low = middle + 1;
  }
  return RELEASES[high].name;
}
