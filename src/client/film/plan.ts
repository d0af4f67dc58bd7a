import type { CameraLook } from '../../api/camera';
import { MAX_RAY_BLOCKS } from '../game/block-api';
import { Photo, PLAIN_LOOK } from '../photo/photo';
import type { Viewer } from '../view/viewer';
import { wrap } from '../../core/math';
import type { Move, Shot } from './move';
import { pathMove, type TimedPath, timePath } from './path-move';
import type { Script } from './reel';
import { clearOrbit, fitAllRound, type Orbit, poseOn, type Probe } from './turntable';

/** All that says what a film shows. */
export interface Plan extends Move {
  look: CameraLook;
  path: TimedPath | null;
}

function lookOf({ value }: Photo): CameraLook {
  const keys = Object.keys(PLAIN_LOOK) as (keyof typeof PLAIN_LOOK)[];
  const own = Object.fromEntries(keys.map((key) => [key, value[key]]));
  return { ...PLAIN_LOOK, ...own, kind: value.kind, aspect: null };
}

export function applyShot(photo: Photo, { pose, look, hours }: Shot): void {
  photo.update({ ...look, hours: wrap(hours, 24) });
  photo.camera.placement = pose;
}

async function turntable(
  viewer: Viewer,
  photo: Photo,
  script: Script,
): Promise<(turns: number) => Omit<Shot, 'hours'>> {
  const { subject } = viewer.shape;
  const { camera } = photo;
  const { kind, focus, aperture } = photo.value;
  // What is in the middle changes all the time, and a lens that followed it would hunt.
  const focusFor = ({ distance }: Orbit): Shot['look'] => (aperture === null ? {} : { focus: focus ?? distance });
  const { yaw, pitch } = camera.pose;
  if (subject && script.framesBuild) {
    const look = { kind: kind === 'free' ? 'orbit' : kind } as const;
    photo.update(look);
    const { target, distance } = fitAllRound(subject.detail ?? subject, camera.frustum(script.width / script.height));
    const orbit: Orbit = { target, yaw, pitch, distance: distance / (script.zoom ?? 1) };
    return (turns) => ({ pose: poseOn(orbit, turns), look: { ...look, ...focusFor(orbit) } });
  }
  const probe: Probe = async (origin, direction, reach) =>
    kind === 'isometric'
      ? null
      : ((await viewer.host.ask('raycast', { origin, direction, reach: Math.min(reach, MAX_RAY_BLOCKS) }))?.distance ??
        null);
  const orbit = await clearOrbit(camera.placement, kind === 'free', probe);
  if (orbit.distance > 0) return (turns) => ({ pose: poseOn(orbit, turns), look: focusFor(orbit) });
  return (turns) => ({ pose: { ...poseOn(orbit, turns), distance: camera.distance }, look: {} });
}

/** A photo of its own, so that whoever has the first may go on with it. */
export function photoWith(
  viewer: Viewer,
  look: CameraLook,
  { width, height }: Pick<Script, 'width' | 'height'>,
): Photo {
  return new Photo(viewer, { ...look, framesBuild: false }, width / height);
}

/** It starts from `from`, or else from the scene's camera. */
export async function planFilm(viewer: Viewer, from: Photo | undefined | null, script: Script): Promise<Plan> {
  const { duration, hours: passingHours, path: given } = script;
  await viewer.measureBuild();
  const source = from ?? new Photo(viewer, { framesBuild: !given && script.framesBuild }, script.width / script.height);
  const look = lookOf(source);
  const start = { pose: source.camera.placement, hours: look.hours ?? viewer.scene.hours };
  // The world's own weather changes by the wall clock.
  look.weather ??= viewer.weather.now.kind;
  if (given) {
    const path = timePath(given, duration);
    return { ...pathMove(path, duration, start, passingHours), look, path };
  }
  const photo = photoWith(viewer, look, script);
  photo.camera.placement = start.pose;
  const shotAt = await turntable(viewer, photo, script);
  return {
    look,
    path: null,
    isLoop: passingHours % 24 === 0,
    shotAt: (share) => ({ ...shotAt(share), hours: start.hours + share * passingHours }),
  };
}
