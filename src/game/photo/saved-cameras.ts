// Cameras that the player has named. They are kept with the world, as any game's data is.
import * as v from 'valibot';
import type { CameraLook, CameraPose, DetachedCamera } from '../../api/camera';
import type { Json } from '../../api/common';
import type { Game } from '../../api/game';
import { InputError } from '../../core/input-error';
import { parseTime } from '../../core/parse';
import { GROUNDS } from '../../engine/world/ground';

const DATA_KEY = 'sunhewn:cameras';
export const MAX_CAMERA_NAME_LENGTH = 40;
const MAX_CAMERAS = 100;

/** A world may come from a file. The camera itself checks what is in a pose and a look. */
const SAVED_CAMERA = v.object({
  name: v.pipe(v.string(), v.maxLength(MAX_CAMERA_NAME_LENGTH)),
  pose: v.custom<CameraPose>((pose) => v.is(v.object({}), pose)),
  look: v.custom<Partial<CameraLook>>((look) => v.is(v.object({}), look)),
  size: v.string(),
  ground: v.nullable(v.picklist(GROUNDS)),
});

export type SavedCamera = v.InferOutput<typeof SAVED_CAMERA>;

type Keeper = Pick<Game, 'getData' | 'setData'>;

/** By name. One that cannot be read is left out. */
export function savedCameras(game: Keeper): SavedCamera[] {
  const stored: unknown = game.getData(DATA_KEY);
  const cameras = Array.isArray(stored) ? stored.filter((entry) => v.is(SAVED_CAMERA, entry)) : [];
  return cameras.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** With the time and weather that it shows, since the world's will move on. */
export function describeCamera(game: Game, { state, pose }: DetachedCamera, name: string, size: string): SavedCamera {
  const look = {
    ...state,
    ...{ leftOut: undefined, trace: undefined, aspect: undefined },
    hours: state.hours ?? parseTime('time', game.time()),
    weather: state.weather ?? game.weather(),
  };
  return { name, pose, look, size, ground: game.world().ground };
}

/** It takes the place of any other of its name. */
export async function keepCamera(game: Keeper, camera: SavedCamera): Promise<void> {
  const others = savedCameras(game).filter(({ name }) => name !== camera.name);
  if (others.length >= MAX_CAMERAS)
    throw new InputError(`A world keeps up to ${MAX_CAMERAS} cameras. Delete one first.`);
  await write(game, [...others, camera]);
}

export function deleteCamera(game: Keeper, name: string): Promise<void> {
  return write(
    game,
    savedCameras(game).filter((camera) => camera.name !== name),
  );
}

function write(game: Keeper, cameras: SavedCamera[]): Promise<void> {
  return game.setData(DATA_KEY, JSON.parse(JSON.stringify(cameras)) as Json);
}
