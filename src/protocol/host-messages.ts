// What the page and the host say to each other. Messages arrive in the order that they were sent.
import type { Landmark } from '../api/world';
import type { Ground } from '../api/common';
import type { Pose } from '../core/camera';
import type { Bounds, ColumnPosition, Vec3 } from '../core/coordinates';
import type { StoredColumn } from '../engine/storage/column-record';
import type { EntityRecord } from '../engine/storage/entity-records';
import type { FarMesh } from '../engine/meshing/far/far-record';
import type { MeshOptions } from '../engine/meshing/mesh-section';
import type { SectionMesh } from '../engine/meshing/quad-record';
import type { WorldEvent } from '../engine/world/activity';
import type { Build } from '../engine/world/build';
import type { Column, VerticalRange } from '../engine/world/column';
import type { FarReach, Tile } from '../engine/world/far-tiles';
import type { PackedFloors } from '../engine/world/floors';
import type { Section } from '../engine/world/section';
import type { BlockEdit } from '../engine/world/world';
import type { LandmarkQuery, MapArea, MapTile, ViewName, WorldOptions } from '../engine/world/generator';
import type { EntityBatch, EntityUpdate, PlayerReport } from './entity-messages';
import type { ChosenFiles } from '../io/chosen-files';
import type { HistoryUpdate } from './history-messages';
import type { MapSurvey } from './map-survey';
import type { Subject } from './subject';
import type { PaintedColumn } from '../engine/world/column-painter';
import type { ErrorCode } from '../api/errors';
import type { GameBlockSet } from '../engine/blocks/game-blocks';
import type { BlockVolume } from '../api/blocks';
import type { RayHit } from '../engine/physics/raycast';
import type { PlayerAction } from '../engine/rules/player-action';
import type { TimeOfDay } from '../engine/world/time-of-day';
import type { WeatherReport } from '../engine/world/weather';
import type { BlockChanges } from '../engine/world/block-changes';
import type { Findings } from '../api/world';
import type { Exported, ExportOptions } from './file-messages';
import type { ColorMaps, PackModels } from './pack-messages';
import type { Ask, ClientMessage, Hello } from './network/client-messages';
import type { Answers, Farewell, ServerNews } from './network/server-messages';

/** Where the player is, which decides what is loaded and in what order. */
export interface Viewpoint {
  columnX: number;
  columnZ: number;
  yaw: number;
  viewDistance: number;
  /** With it, caves that cannot be seen from that section are withheld. */
  eyeSection?: Vec3;
  far?: FarReach;
  /** The page wants the blocks of this many columns each way, if that is more than it needs to walk. */
  copyRadius?: number;
}

/** What the page must know of a world to draw it. */
export interface WorldShape {
  range: VerticalRange;
  /** Haze lies on this height, and clouds float above it. */
  seaLevel: number;
  sky: 'overworld' | 'nether' | 'end';
  /** The build, if this is a schematic's showroom. */
  subject: Subject | null;
  /** The others too, if this is a dimension of a Minecraft world. */
  dimensions: string[];
  /** A Minecraft world so large that reading its far terrain takes minutes. */
  isVast?: boolean;
  /** False if nothing can be drawn past the view distance. */
  hasFarTerrain?: boolean;
  /** See `Generator.drapesTurf`. */
  drapesTurf?: boolean;
}

/** A game's own terrain, whose columns the host asks of the page. What is left out is found from those near the start. */
export interface CustomTerrain {
  range: VerticalRange;
  seaLevel?: number;
  start?: Vec3;
}

/** What the host needs of the resource packs. */
export interface PackRules {
  models: PackModels;
  colorMaps: ColorMaps;
}

export type { Findings };

/** The clipboard's build as it is turned. Its sections' positions count from its own least corner. */
export interface Preview {
  size: Vec3;
  hasBiomes: boolean;
  /** None for a build that is too large to show. */
  meshes: AtSection<SectionMesh>[];
}

/** How to get into a server's world. See `Hello`. */
export interface Joining extends Pick<Hello, 'secret' | 'key' | 'session' | 'name' | 'color'> {
  /** Of its WebSocket. */
  url: string;
  /** For a host that replaces a dead one. It keeps trying, where a first one would give up. */
  hasJoined?: boolean;
}

/** `dropped` says that the connection is being made again, which a `welcome` ends. `ended` says that it will not be. */
export type LineNews =
  ServerNews | { type: 'dropped' } | { type: 'ended'; message: string; code: ErrorCode; reason?: Farewell };

export interface Opening {
  /** With it, the server has the world and its save. Its welcome reaches the page before the answer. */
  server?: Joining;
  world: WorldOptions;
  /** Stands in place of generated terrain. A schematic has a ground, and no dimension. `near` is where the view will start, and `range` the heights, if known. */
  source: { files: ChosenFiles; dimension: string | null; near?: Vec3; range?: VerticalRange; ground?: Ground } | null;
  customTerrain?: CustomTerrain;
  /** What is slow to read from the source may be kept in the browser. */
  usesCache?: boolean;
  packs: PackRules | null;
  /** The `columnKey` of each column that the save holds. The host asks for these as it needs them. */
  savedColumns: number[];
  savedEntities: EntityRecord[];
  /** The undo history of the host that this one replaces. */
  history: HistoryUpdate | null;
  /** Nothing flows, falls or connects: for a picture. */
  simulationDisabled: boolean;
}

/** With `exact`, the blocks are set as they are given, and do not connect to their neighbours. */
export interface Fill {
  from: Vec3;
  to: Vec3;
  state: number;
  exact: boolean;
}

/**
 * What the page can ask, and the answer to each. A request that changes blocks is answered once they are set and lit,
 * and `columnsChanged` has been sent for them.
 */
export interface Requests {
  open: { ask: Opening; answer: WorldShape };
  findView: { ask: ViewName; answer: Pose };
  landmarks: { ask: LandmarkQuery; answer: Landmark[] };
  /** The same for the spawn, in a world that is already being played. */
  findSpawn: { ask: null; answer: Pose };
  locate: { ask: { biome: string; x: number; z: number }; answer: { x: number; z: number } | null };
  /** Takes a column's position. The answer is null unless it is loaded. */
  floors: { ask: ColumnPosition; answer: PackedFloors | null };
  /** Of the loaded columns, for the path tracer. */
  hiddenLamps: { ask: null; answer: BlockEdit[] };
  /** Generated terrain is drawn, and a Minecraft world only surveyed. */
  map: { ask: MapArea; answer: MapTile | MapSurvey };
  /** With `isInBurst`, its meshes may wait for the next `flush`. */
  edit: { ask: { edits: BlockEdit[]; exact: boolean; isInBurst?: boolean }; answer: null };
  /** `seen` has the cells that the page expects it to change, as they were. The answer is whether it was carried out. */
  act: { ask: { action: PlayerAction; seen: BlockEdit[] }; answer: boolean };
  /** The answer to each of these two is the number of its cells that changed. */
  fill: { ask: Fill; answer: number };
  setBlocks: { ask: Omit<BlockVolume, 'palette'> & { corner: Vec3; palette: (number | null)[] }; answer: number };
  getBlocks: { ask: Bounds; answer: BlockVolume & { palette: string[] } };
  /** `direction` has a length of 1. */
  raycast: {
    ask: { origin: Vec3; direction: Vec3; reach: number };
    answer: (Omit<RayHit, 'state'> & { state: string }) | null;
  };
  /** A showroom's build, with all that has been added to it. */
  measureBuild: { ask: null; answer: Subject | null };
  /** Each of these two takes effect at once, even during a long change. */
  setTime: { ask: TimeOfDay; answer: null };
  setWeather: { ask: WeatherReport; answer: null };
  /** Takes every edit out of a box. Entities and biomes may change where no block does. */
  revert: { ask: Bounds; answer: { blockCount: number; hasChanged: boolean } };
  /** Meshes that are sent after the answer are drawn by these packs. */
  usePacks: { ask: PackRules | null; answer: null };
  /** Each of these three fills the clipboard. The page keeps a copy's build, to restore it if the host dies. */
  loadClipboard: { ask: ChosenFiles; answer: Findings };
  copy: { ask: Bounds; answer: Build };
  restoreClipboard: { ask: Build; answer: null };
  /** From how the clipboard was filled, not from its last turn. */
  turnClipboard: { ask: { quarterTurns: number; mirrors: boolean }; answer: Preview };
  /** With its least corner at `at`. The answer is the number of blocks. */
  paste: { ask: { at: Vec3; withAir: boolean; withBiomes: boolean }; answer: number };
  /** As a Sponge schematic, for a Minecraft release such as `1.20.1`, or else for the source's. */
  exportBox: { ask: Bounds & ExportOptions; answer: Exported };
  /** Each answers whether there was anything to do. */
  undo: { ask: null; answer: boolean };
  redo: { ask: null; answer: boolean };
  /** For whatever a server serves that has no request of its own here. */
  askServer: { ask: Ask; answer: Answers[keyof Answers] };
  /** Changes nothing, and so is answered once every change so far has been sent. */
  flush: { ask: null; answer: null };
  read: { ask: Vec3; answer: { state: string; light: number } };
  /** The cell for the feet, on the highest thing to stand or swim on that is no tree. It may be a few blocks aside. */
  findGround: { ask: { x: number; z: number }; answer: Vec3 };
  /** Answered once every column within the view distance, and unless told otherwise every far tile, has been sent. */
  settle: { ask: 'nearOnly' | null; answer: null };
}

export type Request = {
  [Type in keyof Requests]: { type: Type; id: number; ask: Requests[Type]['ask'] };
}[keyof Requests];

export type ToHost =
  | Request
  | { type: 'tellServer'; message: ClientMessage }
  | { type: 'viewpoint'; viewpoint: Viewpoint }
  | { type: 'changeEntities'; batch: EntityBatch }
  /** The first puts the viewer's player in the world. `atMs` is when it was there, by the page's clock. */
  | { type: 'movePlayer'; report: PlayerReport; atMs: number }
  | { type: 'columnRead'; column: StoredColumn; isForFar?: boolean }
  /** The answer to `terrainWanted`. The column is null if the generator failed. */
  | { type: 'terrainMade'; x: number; z: number; column: PaintedColumn<number> | null }
  /** Gives up that request if it is under way. It is then refused, and leaves nothing changed. */
  | { type: 'cancel'; id: number }
  /**
   * Carries uploaded meshes' buffers away, to be collected on the host's thread. Chromium frees what a message has
   * brought only in a major collection, and on the page that took a whole frame.
   */
  | { type: 'spent' }
  /** Whether to send `blocksChanged`. */
  | { type: 'watchBlocks'; isOn: boolean }
  /** Mesh and send everything afresh. */
  | { type: 'remesh'; options: MeshOptions };

/** Tint samples across a column's side, with one from each neighbour, so that colours blend across the border. */
export const PADDED_TINT_SAMPLES = 6;

export interface ColumnMesh {
  x: number;
  z: number;
  tints: Uint8Array;
  /** That of its middle. See `Column.biomes`. */
  biome?: number;
  sections: SectionMesh[];
}

/** Something of one section. `index` counts from the bottom of its column. */
export interface AtSection<Value> {
  x: number;
  z: number;
  index: number;
  value: Value;
}

export interface Answered {
  id: number;
  answer: Requests[keyof Requests]['answer'];
}

export type FromHost =
  | ({ type: 'answer' } & Answered)
  | { type: 'refusal'; id: number; message: string; code: ErrorCode }
  | { type: 'columnMeshed'; mesh: ColumnMesh }
  /** These must reach the screen in the same frame, or a hole shows between them. */
  | { type: 'sectionsMeshed'; meshes: AtSection<SectionMesh>[] }
  /** Caves that may now be seen, or no longer can. One comes each time that the eye enters another section. */
  | { type: 'cavesMeshed'; meshes: AtSection<SectionMesh>[] }
  | { type: 'meshesDropped'; columns: { x: number; z: number }[] }
  | { type: 'tileMeshed'; tile: Tile; mesh: FarMesh }
  | { type: 'tilesDropped'; tiles: Tile[] }
  | { type: 'columnCopied'; column: Column }
  | { type: 'sectionsCopied'; sections: AtSection<Section>[] }
  | { type: 'copyDropped'; x: number; z: number }
  | { type: 'progress'; id: number; share: number }
  /** What has happened since the last of these. */
  | { type: 'simulationUpdate'; events: WorldEvent[] }
  | { type: 'entitiesChanged'; update: EntityUpdate }
  | { type: 'terrainWanted'; x: number; z: number }
  | { type: 'blocksChanged'; changes: BlockChanges }
  /** Comes when the time is set, and every second while the day runs. */
  | { type: 'timeOfDay'; time: TimeOfDay }
  /** Comes first, when the weather is set, and every few seconds while it runs. */
  | { type: 'weather'; report: WeatherReport }
  | { type: 'server'; news: LineNews }
  | { type: 'found'; findings: Findings }
  | { type: 'columnWanted'; x: number; z: number; isForFar?: boolean }
  /**
   * The columns and entities must be stored together or not at all. `made` lists the requests that they are the outcome of. `answers`
   * come along to spare a message, which is much of what an edit in a burst costs.
   */
  | {
      type: 'columnsChanged';
      columns: StoredColumn[];
      entities: EntityRecord[];
      history: HistoryUpdate | null;
      made: Answered[];
      answers: FromHost[];
    }
  | { type: 'columnDamaged'; column: StoredColumn; problem: string }
  /** A sentence on a record of entities that could not be read, and has been set aside. */
  | { type: 'entitiesDamaged'; problem: string }
  | { type: 'failed'; message: string };

/** Starts a host, wherever it runs. It says nothing more after `onDeath`. */
export type StartHost = (
  onMessage: (message: FromHost) => void,
  onDeath: (cause: string) => void,
  gameBlocks?: GameBlockSet,
) => { post(message: ToHost, transfer?: ArrayBuffer[]): void; stop(): void };

export type SendToPage = (message: FromHost, transfer?: ArrayBuffer[]) => void;
