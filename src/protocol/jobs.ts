// What the host asks of its workers.
import type { Pose } from '../core/camera';
import type { Patch } from '../engine/meshing/far/column-stacks';
import type { FarMesh } from '../engine/meshing/far/far-record';
import type { PaddedBatch } from '../engine/meshing/padded-batch';
import type { SectionMesh } from '../engine/meshing/quad-record';
import type { Build } from '../engine/world/build';
import type { Column, VerticalRange } from '../engine/world/column';
import type { StoredStacks } from '../engine/world/far-stack';
import type { Tile } from '../engine/world/far-tiles';
import type { MapArea, MapTile, WorldOptions } from '../engine/world/generator';
import type { GroundPlan } from '../engine/world/ground';
import type { ChosenFiles } from '../io/chosen-files';
import type { MapSurvey } from './map-survey';
import type { Exported, ExportOptions, NamedColumn, RangeHints, Schematic } from './file-messages';
import type { PackModels } from './pack-messages';

export interface Jobs {
  /** Generates a column and lights it as if it stood alone. */
  generate: { input: { world: WorldOptions | 'ground'; x: number; z: number }; output: Column };
  /** Generates some sections of a column, with no light. */
  draft: { input: { world: WorldOptions; x: number; z: number; heights: VerticalRange }; output: Column };
  /** `spare` is the batch's buffer. */
  mesh: { input: PaddedBatch; output: { meshes: SectionMesh[]; spare: ArrayBuffer } };
  meshTile: { input: { world: WorldOptions | 'ground'; tile: Tile; patches: Patch[] }; output: FarMesh };
  map: { input: { world: WorldOptions; area: MapArea }; output: MapTile };
  findSpawn: { input: { world: WorldOptions }; output: Pose };
  /** The worker keeps it, for the jobs whose world is `ground`. */
  useGround: { input: GroundPlan; output: null };
  useModels: { input: PackModels | null; output: null };
  /** See `openInput` for `defersEntities`. */
  readSchematic: { input: ChosenFiles & { defersEntities?: boolean }; output: Schematic };
  writeSchematic: { input: { build: Build } & ExportOptions; output: Exported };
  /** The worker keeps the dimension open, and reads chunks from it. */
  openDimension: {
    input: { files: ChosenFiles; dimension: string } & RangeHints;
    output: {
      range: VerticalRange;
      regions: [x: number, z: number][];
      notes: string[];
      start: Pose;
      dimensions: string[];
    };
  };
  readChunk: { input: { x: number; z: number }; output: NamedColumn | null };
  surveyRegions: { input: MapArea; output: MapSurvey };
  readRegionTiles: { input: { tiles: Tile[]; usesCache?: boolean }; output: (StoredStacks | null)[] };
  /** `minY` is the bottom of the world. */
  meshRegionTile: {
    input: { tile: Tile; stored: StoredStacks | null; patches: Patch[]; minY: number };
    output: FarMesh;
  };
}

export type Job = { [Type in keyof Jobs]: { type: Type; input: Jobs[Type]['input'] } }[keyof Jobs];
export type JobOutput = Jobs[keyof Jobs]['output'];

/** A worker does its jobs in order, and ends each with its output or a refusal, which is for the user to read. */
export type FromWorker = { output: JobOutput } | { refusal: string } | { progress: number };

export interface JobWorker {
  post(job: Job, transfer: ArrayBuffer[]): void;
  stop(): void;
}

/** A worker says nothing more after `onDeath`. */
export type StartWorker = (onMessage: (message: FromWorker) => void, onDeath: (cause: string) => void) => JobWorker;
