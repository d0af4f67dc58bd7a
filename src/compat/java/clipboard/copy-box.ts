import { stateToText } from '../../../engine/blocks/foreign-states';
import { memoize } from '../../../core/memoize';
import { AIR } from '../../../engine/blocks/states';
import {
  type Bounds,
  cellIndex,
  type ColumnPosition,
  contains,
  SECTION_VOLUME,
  sizeOfBounds,
  type Vec3,
} from '../../../core/coordinates';
import { movedEntity } from '../entities/move-entity';
import { naming } from '../../../io/faults';
import { checkLimit, MAX_PALETTE } from '../../../io/limits';
import { type Build, type BuildBiomes, buildSectionKey, emptyBuild } from '../../../engine/world/build';
import { type Column, rangeOver } from '../../../engine/world/column';
import { biomeAt, type BiomeSection, NO_EXTRAS, packBiomes } from '../../../engine/world/column-extras';
import { blockAt, packBlocks, type PalettedBlocks, uniformBlocks } from '../../../engine/world/paletted-blocks';
import type { Section } from '../../../engine/world/section';
import type { World } from '../../../engine/world/world';
import type { ColumnStore } from '../../../sim/column-store';
import { inStrips } from '../../../sim/editing/change';
import type { Task, Watcher } from '../../../sim/task';
import { voidState } from './build-columns';

/** Columns are asked for this far ahead, to keep the pool busy. */
const LOOK_AHEAD_STACKS = 32;

export function columnsUnder({ low, high }: Bounds): ColumnPosition[] {
  const columns: ColumnPosition[] = [];
  for (let z = low[2] >> 4; z <= high[2] >> 4; z++)
    for (let x = low[0] >> 4; x <= high[0] >> 4; x++) columns.push({ x, z });
  return columns;
}

/** The name that all its cells have, if they have one. */
function soleBiome(section: BiomeSection | undefined): string | undefined {
  const first = section?.indices?.[0] ?? 0;
  return section?.indices?.some((place) => place !== first) ? undefined : section?.palette[first];
}

/** The biomes of a box that is at most sixteen a side. */
function copyBiomes(world: World, cube: Bounds): BiomeSection | null {
  const { low, high } = cube;
  const given = columnsUnder(cube).flatMap(({ x, z }) => {
    const { imported, pasted } = world.column(x, z) as Column;
    return [low[1] >> 4, high[1] >> 4].map((y) => pasted?.biomes.get(y) ?? imported?.biomes.get(y));
  });
  if (!given.some(Boolean)) return null;
  const soleName = soleBiome(given[0]);
  if (soleName && given.every((section) => soleBiome(section) === soleName))
    return { palette: [soleName], indices: null };
  const isCoarse =
    !columnsUnder(cube).some(({ x, z }) => world.column(x, z)?.pasted?.biomes.size) &&
    given.every((section) => section?.indices?.length !== SECTION_VOLUME);
  let name = '';
  return packBiomes((localX, localY, localZ) => {
    // What lies past the box repeats its edge, which keeps most sections uniform.
    const x = Math.min(low[0] + localX, high[0]);
    // A chunk's biomes change only at every fourth block.
    if (isCoarse && localX > 0 && (x & 3) !== 0) return name;
    const y = Math.min(low[1] + localY, high[1]);
    const z = Math.min(low[2] + localZ, high[2]);
    const { imported = NO_EXTRAS, pasted = NO_EXTRAS } = world.column(x >> 4, z >> 4) as Column;
    return (name = biomeAt(pasted, x, y, z) || biomeAt(imported, x, y, z));
  });
}

// Scratch: each cell's place in the build's palette.
const places = new Uint16Array(SECTION_VOLUME);

/** The blocks of a box that is at most sixteen a side, as places in the build's palette. The rest of the cube is air. */
function copyCube(store: ColumnStore, cube: Bounds, placeOf: (state: number) => number): PalettedBlocks {
  const { blocks: world, withoutGround } = store;
  const { low, high } = cube;
  const columns = columnsUnder(cube);
  const missing = columns.filter(({ x, z }) => world.column(x, z)?.isMissing);
  const isAllUnknown = missing.length === columns.length && !columns.some(({ x, z }) => store.mayHaveEdits(x, z));
  const [width, height, depth] = sizeOfBounds(cube);
  if (missing.length === 0 || isAllUnknown) {
    const sections = columns.flatMap(({ x, z }) => [low[1] >> 4, high[1] >> 4].map((y) => world.section(x, y, z)));
    const states = new Set(sections.map((section) => (section?.indices ? null : (section?.palette[0] ?? AIR))));
    const [sole] = isAllUnknown ? [voidState()] : states.size === 1 ? states : [null];
    if (sole === AIR || (sole !== null && !withoutGround && width * height * depth === SECTION_VOLUME))
      return uniformBlocks(placeOf(sole));
  }
  places.fill(0);
  let [lastState, lastPlace] = [AIR, 0];
  for (let y = low[1]; y <= high[1]; y++) {
    for (let z = low[2]; z <= high[2]; z++) {
      let section: Section | undefined;
      for (let x = low[0], cell = cellIndex(0, y - low[1], z - low[2]); x <= high[0]; x++, cell++) {
        if (x === low[0] || (x & 15) === 0) section = world.section(x >> 4, y >> 4, z >> 4);
        let state = section ? blockAt(section, cellIndex(x, y, z)) : AIR;
        if (missing.length > 0 && (isAllUnknown || store.isUnknown(x, y, z))) state = voidState();
        if (withoutGround && state !== AIR) state = withoutGround(x, y, z, state);
        if (state !== lastState) lastPlace = placeOf((lastState = state));
        places[cell] = lastPlace;
      }
    }
  }
  return packBlocks(places);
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
    for (let bottom = 0; bottom < size[1]; bottom += 16) {
      const top = Math.min(low[1] + bottom + 15, part.high[1]);
      const cube: Bounds = { low: [low[0], low[1] + bottom, low[2]], high: [part.high[0], top, part.high[2]] };
      const blocks = copyCube(store, cube, placeOf);
      if (blocks.indices || blocks.palette[0] !== 0)
        build.sections.set(buildSectionKey(stack.x, bottom >> 4, stack.z), blocks);
      const section = copyBiomes(world, cube);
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
