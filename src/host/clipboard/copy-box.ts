import { stateToText } from '../../blocks/foreign-states';
import { memoize } from '../../blocks/memoize';
import { AIR } from '../../blocks/states';
import { type Bounds, cellIndex, contains, SECTION_VOLUME, sizeOfBounds, type Vec3 } from '../../core/coordinates';
import { movedEntity } from '../../formats/minecraft/entities/move-entity';
import { naming } from '../../formats/minecraft/faults';
import { checkLimit, MAX_PALETTE } from '../../formats/minecraft/limits';
import { type Build, type BuildBiomes, buildSectionKey, emptyBuild } from '../../world/build';
import { type Column, rangeOver } from '../../world/column';
import { biomeAt, type BiomeSection, NO_EXTRAS, packBiomes } from '../../world/column-extras';
import { packBlocks } from '../../world/paletted-blocks';
import type { World } from '../../world/world';
import type { ColumnStore } from '../column-store';
import { inStrips } from '../editing/change';
import type { ColumnPosition } from '../load-order';
import type { Task, Watcher } from '../task';
import { voidState } from './build-columns';

/** Columns are asked for this far ahead, to keep the pool busy. */
const LOOK_AHEAD_STACKS = 32;

export function columnsUnder({ low, high }: Bounds): ColumnPosition[] {
  const columns: ColumnPosition[] = [];
  for (let z = low[2] >> 4; z <= high[2] >> 4; z++)
    for (let x = low[0] >> 4; x <= high[0] >> 4; x++) columns.push({ x, z });
  return columns;
}

/** The biomes of the sixteen layers from `bottom`, in a box that is at most sixteen blocks square. */
function copyBiomes(world: World, part: Bounds, bottom: number): BiomeSection | null {
  const { low, high } = part;
  const hasAny = columnsUnder(part).some(({ x, z }) => {
    const { imported, pasted } = world.column(x, z) as Column;
    return [bottom >> 4, (bottom + 15) >> 4].some((y) => imported?.biomes.has(y) || pasted?.biomes.has(y));
  });
  if (!hasAny) return null;
  return packBiomes((localX, localY, localZ) => {
    // What lies past the box repeats its edge, which keeps most sections uniform.
    const x = Math.min(low[0] + localX, high[0]);
    const y = Math.min(bottom + localY, high[1]);
    const z = Math.min(low[2] + localZ, high[2]);
    const { imported = NO_EXTRAS, pasted = NO_EXTRAS } = world.column(x >> 4, z >> 4) as Column;
    return biomeAt(pasted, x, y, z) || biomeAt(imported, x, y, z);
  });
}

/** Reads a box of the world into a build, a stack of the build's sections at a time. What is not known is void. */
export function* copyBox(store: ColumnStore, box: Bounds, watcher: Watcher): Task<Build> {
  const world = store.blocks;
  const size = sizeOfBounds(box);
  const build: Build = { ...emptyBuild(size), palette: [] };
  const placeOf = memoize((state: number) => {
    naming('The selection', () => checkLimit(build.palette.length + 1, MAX_PALETTE, 'different block states'));
    return build.palette.push(stateToText(state)) - 1;
  });
  placeOf(AIR);
  const biomes: BuildBiomes = { palette: [], sections: new Map() };
  const biomePlaceOf = memoize((name: string) => biomes.palette.push(name) - 1);
  biomePlaceOf('');
  const toOrigin = box.low.map((value) => -value) as Vec3;
  const places = new Uint16Array(SECTION_VOLUME);
  // In strips, so that the columns that one row of stacks shares with the next are still loaded for it.
  const stacks = inStrips({ low: [0, 0, 0], high: size.map((side) => side - 1) as Vec3 }, (x, z) => {
    const low: Vec3 = [box.low[0] + x * 16, box.low[1], box.low[2] + z * 16];
    const high: Vec3 = [Math.min(low[0] + 15, box.high[0]), box.high[1], Math.min(low[2] + 15, box.high[2])];
    return { x, z, part: { low, high } };
  });
  const heights = rangeOver([box.low[1] >> 4, box.high[1] >> 4]);
  const load = (part: Bounds): boolean =>
    columnsUnder(part).filter(({ x, z }) => !store.loadDraft(x, z, heights)).length === 0;

  let asked = 0;
  for (const [index, { part, ...stack }] of stacks.entries()) {
    const { low } = part;
    while (asked < Math.min(index + LOOK_AHEAD_STACKS, stacks.length) && store.hasRoom) load(stacks[asked++].part);
    while (!load(part)) yield 'waiting';
    const nothing = columnsUnder(part).some(({ x, z }) => world.column(x, z)?.isMissing) ? voidState() : null;
    const stateAt = (x: number, y: number, z: number): number =>
      nothing !== null && store.isUnknown(x, y, z) ? nothing : world.getBlock(x, y, z);
    for (let bottom = 0; bottom < size[1]; bottom += 16) {
      places.fill(0);
      for (let y = bottom; y < Math.min(bottom + 16, size[1]); y++) {
        for (let z = 0; z <= part.high[2] - low[2]; z++) {
          for (let x = 0; x <= part.high[0] - low[0]; x++)
            places[cellIndex(x, y, z)] = placeOf(stateAt(low[0] + x, low[1] + y, low[2] + z));
        }
      }
      const blocks = packBlocks(places);
      if (blocks.indices || blocks.palette[0] !== 0)
        build.sections.set(buildSectionKey(stack.x, bottom >> 4, stack.z), blocks);
      const section = copyBiomes(world, part, low[1] + bottom);
      if (section) {
        const { palette, indices } = section;
        biomes.sections.set(buildSectionKey(stack.x, bottom >> 4, stack.z), {
          palette: palette.map(biomePlaceOf),
          indices,
        });
      }
    }
    for (const { x, z } of columnsUnder(part)) {
      const { blockEntities, imported, pasted } = world.column(x, z) as Column;
      if (imported && imported.dataVersion !== null)
        build.dataVersion = Math.max(build.dataVersion ?? 0, imported.dataVersion);
      for (const entity of [...(imported?.entities ?? []), ...(pasted?.entities ?? [])])
        if (contains(part, entity.position)) build.entities.push(movedEntity(entity, toOrigin));
      for (const entity of blockEntities?.values() ?? []) {
        const position = entity.position.map((value, axis) => value - box.low[axis]) as Vec3;
        if (contains(part, entity.position)) build.blockEntities.push({ ...entity, position });
      }
    }
    yield* watcher.pause((index + 1) / stacks.length);
  }
  if (biomes.sections.size > 0) build.biomes = biomes;
  // So that the same blocks always give the same file.
  build.blockEntities.sort(({ position: a }, { position: b }) => a[1] - b[1] || a[2] - b[2] || a[0] - b[0]);
  return build;
}
