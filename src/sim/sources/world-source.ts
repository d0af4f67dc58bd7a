import type { Pose } from '../../core/camera';
import type { Patch } from '../../engine/meshing/far/column-stacks';
import type { FarMesh } from '../../engine/meshing/far/far-record';
import type { WorldShape } from '../../protocol/host-messages';
import type { MapSurvey } from '../../protocol/map-survey';
import type { Column, VerticalRange } from '../../engine/world/column';
import type { Tile } from '../../engine/world/far-tiles';
import type { Generator, MapArea, MapTile, ViewName } from '../../engine/world/generator';
import type { JobHandlers } from '../worker-pool';
import { InputError } from '../../core/input-error';
import type { Subject } from '../../protocol/subject';
import type { Vec3 } from '../../core/coordinates';
import type { PalettedBlocks } from '../../engine/world/paletted-blocks';

/** See `ColumnEdits.sections`. */
export interface EditedSection {
  corner: Vec3;
  edits: PalettedBlocks;
}

export interface FarSource {
  /** How many tiles it may be given at once. */
  jobLimit: number;
  /** While near terrain is still loading, it gets one tile for this many columns, so fast flight cannot starve it. */
  columnsPerTile: number;
  /** `waiting` lists the tiles that are to come, as the very objects that they will come as. */
  meshTile(tile: Tile, patches: Patch[], handlers: JobHandlers<FarMesh>, waiting: () => Tile[]): void;
}

/** What lies wherever nothing has been edited: generated terrain, a Minecraft world, or a schematic's showroom. */
export interface WorldSource {
  /** A showroom's subject, with what these add to it. */
  measureBuild?(edited: EditedSection[]): Subject;
  shape: WorldShape;
  /** Gives a column that is lit as if it stood alone. It may do so at once. */
  load(x: number, z: number, handlers: JobHandlers<Column>): void;
  /** For a source that is quicker to give only some of a column. */
  drafts?: {
    /** Gives an unlit column, whose sections outside `heights` may be plain stone below and air above. */
    load(x: number, z: number, heights: VerticalRange, handlers: JobHandlers<Column>): void;
    /** The y of the lowest section that shows from above. */
    lowestSurfaceSection: number;
    /** The whole of it, at once. Wait for `loadParts` first. */
    generate(x: number, z: number): Column;
    loadParts?: Generator['loadParts'];
  };
  far?: FarSource;
  /** In a showroom, what the schematic itself has at a cell. Its ground is scenery, which is never copied or exported. */
  withoutGround?(x: number, y: number, z: number): number;
  /** In a showroom, an unlit column on the studio's floor, which was the only ground of format 2's whole columns. */
  inStudio?(x: number, z: number): Column;
  /** These throw an `InputError` if the source has no such thing. */
  findView(name: ViewName): Pose;
  /** For a source whose search is slow enough to hold up edits. It runs in a worker. */
  findSpawn?(): Pose | Promise<Pose>;
  locate: Generator['locate'];
  findLandmarks?: Generator['findLandmarks'];
  drawMap(area: MapArea, handlers: Pick<JobHandlers<MapTile | MapSurvey>, 'done' | 'refused'>): void;
}

/** For a source that has no views but its start, and no biomes to look for. */
export function onlyStartsAt(start: Pose): Pick<WorldSource, 'findView' | 'locate'> {
  const refuse = (what: string): never => {
    throw new InputError(`Only generated worlds have ${what}.`);
  };
  return {
    findView: (name) => (name === 'spawn' ? start : refuse(`a "${name}" view`)),
    locate: () => refuse('biomes to locate'),
  };
}
