// The one door from Sunhewn's own game into the client, besides `Game`. It gives what `createGame` sets up by itself
// and the game sets up once for the whole page, since it has menus and goes from world to world.

// Opening a world on the page's display, and leading the page's input to it.
export { loadUnseen, openWorld, type ShellRequest, type ShellWorld } from './shell-world';
export { Speaker } from './audio/speaker';
export type { Display } from './view/display';
export { Graphics, type GraphicsPreferences } from './view/graphics';
export { pagePacks } from './world/page-packs';
export const loadVisit = (): Promise<typeof import('./server/joined-game')> => import('./server/joined-game');

// Devices, which also work the menus, and whose buttons the player may bind.
export {
  type Action,
  actionFor,
  type Bindings,
  type Controlled,
  DEFAULT_BINDINGS,
  isPadCode,
  rebind,
} from './input/bindings';
export { type DeviceKind, Devices } from './input/devices';
export type { MenuCommand } from './input/gamepad';
export { listenToOrbit, listenToTaps } from './input/orbit-gestures';
export { PointerLock } from './input/pointer-lock';
export type { Switchboard } from './input/switchboard';
export { createTouchControls } from './input/touch-controls';

// Saves, which are listed, renamed and exported while no world is open.
export { ColumnMemory } from './saves/column-memory';
export { type SaveStatus, WorldSave } from './saves/world-save';
export { describeStorageFailure, type FoundWorld, type WorldStorage } from './saves/world-storage';

// What a link or a form may say.
export {
  CAMERA_KINDS,
  cameraOptionsOf,
  checkGround,
  type Launch,
  photoParameters,
  viewParameters,
  wantsPhoto,
  worldOptionsOf,
  worldParameters,
} from './launch';
export { parseSize } from './view/still-request';

// What a photo's camera does when it is left to itself, which its controls show.
export { fovOfLens, ISOMETRIC_PITCH, lensOfFov, nearestCorner, ORBIT_FOV_DEGREES } from './photo/lens';
export { sunAt } from '../render/frame/daylight';
