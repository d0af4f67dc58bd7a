// The world that a schematic is shown in: the build, on the ground that was chosen for it.
import type { Ground } from '../../../api/common';
import { InputError } from '../../../core/input-error';
import { SHOWROOM_FLOOR } from '../../../engine/blocks/built-in';
import { AIR, findState } from '../../../engine/blocks/states';
import { lightColumn } from '../../../engine/light/light-column';
import type { Column } from '../../../engine/world/column';
import { UNCHANGED } from '../../../engine/world/column-edits';
import { isOutdoors } from '../../../engine/world/ground';
import type { MinecraftEntity } from '../../../engine/world/minecraft-entity';
import { uniformBlocks } from '../../../engine/world/paletted-blocks';
import { unlitSection } from '../../../engine/world/section';
import type { ChosenFiles } from '../../../io/chosen-files';
import { naming } from '../../../io/faults';
import type { Subject } from '../../../protocol/subject';
import { onlyStartsAt, type WorldSource } from '../../../sim/sources/world-source';
import { WorkerPool } from '../../../sim/worker-pool';
import { BuildColumns, occupiedBox, type SectionBox } from '../clipboard/build-columns';
import { placeEntity, type StoredEntity } from '../entities/place-entity';
import type { Helpers } from '../streaming/helpers';
import { bestView } from './best-view';
import { closerFit } from './closer-fit';
import { startBeside, subjectOf } from './subject';

/** Minecraft's own height, and room to build above any schematic. */
const MIN_SECTIONS = 21;

export async function openShowroom(files: ChosenFiles, ground: Ground, helpers: Helpers): Promise<WorldSource> {
  const { owner, pool, findings, onProgress } = helpers;
  const reader = new WorkerPool(owner, 1);
  const { build, entities, notes } = await reader
    .ask('readSchematic', { ...files, defersEntities: true }, onProgress)
    .finally(() => reader.stop());
  const range = { minSection: -1, sectionCount: Math.max(Math.ceil(build.size[1] / 16) + 3, MIN_SECTIONS) };
  // Entities are not drawn, so their tags need no work until something is copied or pasted.
  const placeEntities = (): MinecraftEntity[] =>
    (build.entities as StoredEntity[]).map((entity) => placeEntity(entity, entity.dataVersion));
  const columns = naming(files.name, () => new BuildColumns(build, range, placeEntities));
  findings.note(columns.sections(), entities);
  findings.addNotes(notes);
  const parts = columns.occupiedParts();
  const boxed = subjectOf(parts, range.sectionCount, ground);
  const outdoors = isOutdoors(ground) ? (await import('./outdoors')).openOutdoors(ground, columns, boxed, pool) : null;
  const closer = closerFit(columns, boxed, boxed.parts);
  const { yaw: bestYaw, hours: bestHours } = bestView(columns, boxed.detail ?? { ...boxed, parts: closer });
  const subjectWith = (added: SectionBox[]): Subject => {
    const whole = added.length > 0 ? subjectOf([...parts, ...added], range.sectionCount, ground) : boxed;
    const detail = whole.detail && { ...whole.detail, bestYaw };
    return { ...whole, ...outdoors?.surface, parts: [...closer, ...added], detail, bestYaw, bestHours };
  };
  const subject = subjectWith([]);
  const start = startBeside(subject, build.size);
  start.position[1] += outdoors?.heightAt(Math.floor(start.position[0]), start.position[2]) ?? 0;
  const floor = findState(SHOWROOM_FLOOR.name);
  const inStudio = (x: number, z: number): Column => {
    const column = columns.at(x, z);
    column.sections[0] = unlitSection(uniformBlocks(floor));
    return column;
  };
  const loadIndoors: WorldSource['load'] = (x, z, { done }) => {
    const column = ground === 'studio' ? inStudio(x, z) : columns.at(x, z);
    lightColumn(column);
    done(column);
  };
  return {
    ...onlyStartsAt(start),
    measureBuild(edited) {
      const added = edited.flatMap(({ corner, edits }) => occupiedBox(corner, edits, [AIR, UNCHANGED]) ?? []);
      return subjectWith(added.map((box) => ({ ...box, isBuried: false })));
    },
    drawMap() {
      throw new InputError('A schematic has no map.');
    },
    shape: { range, seaLevel: outdoors?.waterLevel ?? 0, sky: 'overworld', subject, dimensions: [] },
    load: outdoors?.load ?? loadIndoors,
    far: outdoors?.far,
    inStudio,
    withoutGround: (x, y, z) => columns.blockAt(x, y, z),
  };
}
