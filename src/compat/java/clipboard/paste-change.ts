import { AIR } from '../../../engine/blocks/states';
import { boundsFrom, cellIndex, columnKey, placeInColumn, toSection, type Vec3 } from '../../../core/coordinates';
import { movedEntity } from '../entities/move-entity';
import type { Requests } from '../../../protocol/host-messages';
import { buildBlockAt } from '../../../engine/world/build';
import { byPlace, type Column } from '../../../engine/world/column';
import { type ColumnExtras, NO_EXTRAS, withBiomes, withEntities } from '../../../engine/world/column-extras';
import { blockAt, countCells, endOfRun, ONLY_AIR } from '../../../engine/world/paletted-blocks';
import { type Change, type ColumnPatch, inStrips, joiningRuns, type RunVisitor } from '../../../sim/editing/change';
import { type BuildColumns, byColumn, voidState } from './build-columns';
import { columnsUnder } from './copy-box';

function countStates(columns: BuildColumns, isCounted: (state: number) => boolean): number {
  return [...columns.sections()]
    .flatMap(countCells)
    .reduce((sum, [state, count]) => (isCounted(state) ? sum + count : sum), 0);
}

/** Sections reach past a build's far sides, and what they hold there means nothing. */
function countVoid(columns: BuildColumns): number {
  const nothing = voidState();
  let count = 0;
  for (const [corner, blocks] of columns.placedSections()) {
    if (!blocks.palette.includes(nothing)) continue;
    const [width, height, depth] = corner.map((at, axis) => Math.min(columns.build.size[axis] - at, 16));
    if (!blocks.indices) count += width * height * depth;
    for (let cell = 0; blocks.indices && cell < height << 8; cell++)
      if ((cell & 15) < width && ((cell >> 4) & 15) < depth && blockAt(blocks, cell) === nothing) count++;
  }
  return count;
}

/**
 * The change that puts a build with its least corner at `at`. Its void leaves the world as it is, and so does its air
 * without `withAir`.
 */
export function pasteChange(columns: BuildColumns, paste: Requests['paste']['ask']): Change {
  const { at, withAir } = paste;
  const { size, biomes } = columns.build;
  const box = boundsFrom(at, size);
  const entities = byColumn(columns.build.entities.map((entity) => movedEntity(entity, at)));
  const nothing = voidState();
  const isLeft = (state: number): boolean => state === nothing || (state === AIR && !withAir);

  function extrasOver({ x, z, imported, pasted = NO_EXTRAS }: Column): ColumnExtras {
    const incoming = entities.get(columnKey(x, z)) ?? [];
    const own = incoming.length > 0 ? (imported?.entities ?? []).map((entity) => movedEntity(entity, [0, 0, 0])) : [];
    const extras = withEntities(pasted, incoming, own);
    if (!biomes || !paste.withBiomes) return extras;
    return withBiomes(extras, box, { x, z }, (cellX, y, cellZ) => {
      const name = biomes.palette[buildBlockAt(biomes, [cellX - at[0], y - at[1], cellZ - at[2]])];
      return name === '' ? undefined : name;
    });
  }

  function addCells(x: number, z: number, add: RunVisitor): void {
    // The part of the build that falls in this column, which may lie across four of its own.
    const low: Vec3 = [Math.max(x * 16 - at[0], 0), 0, Math.max(z * 16 - at[2], 0)];
    const high: Vec3 = [Math.min(x * 16 + 15 - at[0], size[0] - 1), 0, Math.min(z * 16 + 15 - at[2], size[2] - 1)];
    const stacks = columnsUnder({ low, high });
    const stacksAcross = (high[0] >> 4) - (low[0] >> 4) + 1;
    const blockEntities = stacks.map((stack) => byPlace(columns.blockEntitiesIn(stack.x, stack.z)));
    for (let bottom = 0; bottom < size[1]; bottom += 16) {
      const sections = stacks.map((stack) => columns.section(stack.x, bottom >> 4, stack.z) ?? ONLY_AIR);
      if (sections.every(({ palette, indices }) => !indices && isLeft(palette[0]))) continue;
      for (let y = bottom; y < Math.min(bottom + 16, size[1]); y++) {
        for (let ownZ = low[2]; ownZ <= high[2]; ownZ++) {
          for (let ownX = low[0], length; ownX <= high[0]; ownX += length) {
            const stack = ((ownZ >> 4) - (low[2] >> 4)) * stacksAcross + (ownX >> 4) - (low[0] >> 4);
            const cell = cellIndex(ownX, y, ownZ);
            const limit = cell + Math.min(high[0], ownX | 15) - ownX + 1;
            length = blockEntities[stack] ? 1 : endOfRun(sections[stack], cell, limit) - cell;
            const state = blockAt(sections[stack], cell);
            const entity = blockEntities[stack]?.get(placeInColumn(ownX, y, ownZ)) ?? null;
            if (!isLeft(state)) add(placeInColumn(at[0] + ownX, at[1] + y, at[2] + ownZ), length, state, entity);
          }
        }
      }
    }
  }

  const patchAt = (x: number, z: number): ColumnPatch => ({
    x,
    z,
    pasted: extrasOver,
    forEachRun: (visit) => joiningRuns(visit, (add) => addCells(x, z, add)),
  });
  const patches = inStrips(box, patchAt);
  // A painting on the build's outer face may hang in the next column.
  const covered = new Set(patches.map(({ x, z }) => columnKey(x, z)));
  for (const [key, [{ position }]] of entities)
    if (!covered.has(key))
      patches.push({ x: toSection(position[0]), z: toSection(position[2]), pasted: extrasOver, forEachRun() {} });
  const cellCount = withAir
    ? size[0] * size[1] * size[2] - countVoid(columns)
    : countStates(columns, (state) => !isLeft(state));
  return { patches, cellCount, span: [box.low[1], box.high[1]] };
}
