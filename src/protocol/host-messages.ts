// What the page and the host say to each other. Messages arrive in the order that they were sent.
import type { Pose } from '../core/camera';
import type { Vec3 } from '../core/coordinates';
import type { MeshOptions } from '../meshing/mesh-section';
import type { SectionMesh } from '../meshing/quad-record';
import type { Column, VerticalRange } from '../world/column';
import type { Section } from '../world/section';
import type { BlockEdit } from '../world/world';
import type { ViewName, WorldOptions } from '../worldgen/generator';

/** Where the player is, which decides what is loaded and in what order. */
export interface Viewpoint {
  columnX: number;
  columnZ: number;
  yaw: number;
  viewDistance: number;
}

/** What the page must know of a world to draw it. */
export interface WorldShape {
  range: VerticalRange;
  /** Haze lies on this height, and clouds float above it. */
  seaLevel: number;
}

/** What the page can ask, and the answer to each. */
export interface Requests {
  open: { ask: WorldOptions; answer: WorldShape };
  findView: { ask: ViewName; answer: Pose };
  /** Answered once the blocks are set and lit, and the meshes that show it are sent. */
  edit: { ask: BlockEdit[]; answer: null };
  read: { ask: Vec3; answer: { state: number; light: number } };
  /** Answered once every column within the view distance has been sent. */
  settle: { ask: null; answer: null };
}

export type Request = {
  [Type in keyof Requests]: { type: Type; id: number; ask: Requests[Type]['ask'] };
}[keyof Requests];

export type ToHost =
  | Request
  | { type: 'viewpoint'; viewpoint: Viewpoint }
  /** Mesh and send everything afresh. */
  | { type: 'remesh'; options: MeshOptions };

/** Tint samples across a column's side, with one from each neighbour, so that colours blend across the border. */
export const PADDED_TINT_SAMPLES = 6;

export interface ColumnMesh {
  x: number;
  z: number;
  tints: Uint8Array;
  sections: SectionMesh[];
}

/** Something of one section. `index` counts from the bottom of its column. */
export interface AtSection<Value> {
  x: number;
  z: number;
  index: number;
  value: Value;
}

export type FromHost =
  | { type: 'answer'; id: number; answer: Requests[keyof Requests]['answer'] }
  | { type: 'refusal'; id: number; message: string }
  | { type: 'columnMeshed'; mesh: ColumnMesh }
  /** These must reach the screen in the same frame, or a hole shows between them. */
  | { type: 'sectionsMeshed'; meshes: AtSection<SectionMesh>[] }
  | { type: 'meshDropped'; x: number; z: number }
  | { type: 'columnCopied'; column: Column }
  | { type: 'sectionsCopied'; sections: AtSection<Section>[] }
  | { type: 'copyDropped'; x: number; z: number }
  | { type: 'failed'; message: string };

/** Starts a host, wherever it runs. */
export type StartHost = (onMessage: (message: FromHost) => void) => { post(message: ToHost): void; stop(): void };

export type SendToPage = (message: FromHost, transfer?: ArrayBuffer[]) => void;
