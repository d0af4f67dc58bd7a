// What the host asks of its pool of workers.
import type { MeshOptions } from '../meshing/mesh-section';
import type { PaddedSection } from '../meshing/padded-section';
import type { SectionMesh } from '../meshing/quad-record';
import type { Column } from '../world/column';
import type { MapArea, MapTile, WorldOptions } from '../worldgen/generator';

export interface Jobs {
  /** Generates a column and lights it as if it stood alone. */
  generate: { input: { world: WorldOptions; x: number; z: number }; output: Column };
  mesh: { input: { sections: PaddedSection[]; options: MeshOptions }; output: SectionMesh[] };
  map: { input: { world: WorldOptions; area: MapArea }; output: MapTile };
}

export type Job = { [Type in keyof Jobs]: { type: Type; input: Jobs[Type]['input'] } }[keyof Jobs];
export type JobOutput = Jobs[keyof Jobs]['output'];

/** A worker does its jobs in order, and answers each with its output. */
export interface JobWorker {
  post(job: Job, transfer: ArrayBuffer[]): void;
}

/** A worker says nothing more after `onDeath`. */
export type StartWorker = (onOutput: (output: JobOutput) => void, onDeath: (cause: string) => void) => JobWorker;
