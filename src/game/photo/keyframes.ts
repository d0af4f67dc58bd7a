// Edits to photo mode's camera path. Each gives a new one, whose keyframes are in order and start at 0.
import type { CameraKind, CameraLook, CameraPose } from '../../api/camera';
import type { Vec3 } from '../../api/common';
import type { CameraPath, Keyframe } from '../../api/film';
import { MAX_FILM_SECONDS } from '../../core/camera';
import { InputError } from '../../core/input-error';

const SECONDS_APART = 3;

export type TimedKeyframe = Keyframe & { at: number };
export interface EditedPath extends CameraPath {
  keyframes: TimedKeyframe[];
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** `lens` and `time` are given as they show, since one that was left out would be blended from other keyframes. */
export function keyframeOf(pose: CameraPose, look: CameraLook, lens: number, time?: string): Keyframe {
  const { yaw, pitch, distance } = pose;
  const { aperture, focus, roll, exposure } = look;
  const numbers = Object.entries({ yaw, pitch, distance, lens, aperture, focus, roll, exposure });
  return {
    position: pose.position.map(rounded) as Vec3,
    ...Object.fromEntries(numbers.flatMap(([key, value]) => (value === null ? [] : [[key, rounded(value)]]))),
    ...(time && { time }),
  };
}

export function lengthOf({ keyframes }: EditedPath): number {
  return keyframes.at(-1)?.at ?? 0;
}

function withKeyframes(path: EditedPath, keyframes: TimedKeyframe[]): EditedPath {
  const sorted = keyframes.toSorted((a, b) => a.at - b.at);
  const edited = { ...path, keyframes: sorted.map((it) => ({ ...it, at: rounded(it.at - sorted[0].at) })) };
  if (new Set(edited.keyframes.map(({ at }) => at)).size < sorted.length)
    throw new InputError('Two keyframes cannot be at the same moment');
  if (lengthOf(edited) > MAX_FILM_SECONDS) throw new InputError(`A film can be ${MAX_FILM_SECONDS} seconds long`);
  return edited;
}

/** A path swings round what it looks at only while all its keyframes were set that way. */
function cameraAfter({ camera = 'free' }: EditedPath, kind: CameraKind, otherCount: number): CameraKind {
  return otherCount === 0 || camera !== 'free' ? kind : 'free';
}

export function addKeyframe(path: EditedPath, keyframe: Keyframe, kind: CameraKind): EditedPath {
  const { keyframes } = path;
  const camera = cameraAfter(path, kind, keyframes.length);
  return withKeyframes({ ...path, camera }, [...keyframes, { at: lengthOf(path) + SECONDS_APART, ...keyframe }]);
}

export function replaceKeyframe(path: EditedPath, index: number, keyframe: Keyframe, kind: CameraKind): EditedPath {
  const { keyframes } = path;
  const camera = cameraAfter(path, kind, keyframes.length - 1);
  return { ...path, camera, keyframes: keyframes.with(index, { at: keyframes[index].at, ...keyframe }) };
}

export function removeKeyframe(path: EditedPath, index: number): EditedPath {
  return withKeyframes(path, path.keyframes.toSpliced(index, 1));
}

/** One that passes another changes places with it. */
export function retimeKeyframe(path: EditedPath, index: number, at: number): EditedPath {
  return withKeyframes(path, path.keyframes.with(index, { ...path.keyframes[index], at }));
}

/** It swaps moments with the one before it. */
export function moveKeyframeUp(path: EditedPath, index: number): EditedPath {
  const [before, it] = path.keyframes.slice(index - 1);
  const swapped = [
    { ...it, at: before.at },
    { ...before, at: it.at },
  ];
  return withKeyframes(path, path.keyframes.toSpliced(index - 1, 2, ...swapped));
}

export function stretchPath(path: EditedPath, seconds: number): EditedPath {
  const scale = seconds / (lengthOf(path) || 1);
  return withKeyframes(
    path,
    path.keyframes.map((keyframe) => ({ ...keyframe, at: keyframe.at * scale })),
  );
}

/** As a person would type it: a keyframe to a line. */
export function formatPath({ keyframes, ...rest }: CameraPath): string {
  const line = (value: unknown): string => JSON.stringify(value).replace(/,|":/g, '$& ');
  const fields = Object.entries(rest).map(([key, value]) => `  "${key}": ${line(value)},\n`);
  return `{\n${fields.join('')}  "keyframes": [\n${keyframes.map((it) => `    ${line(it)}`).join(',\n')}\n  ]\n}\n`;
}
