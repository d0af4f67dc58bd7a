import type { Picture } from '../../core/picture';
import { Tint } from '../blocks/model';
import { type CompiledModel, type ModelQuad, POSE_FLOATS, POSE_PIVOT } from './model';
import { bakeAnimation, restPoseOf } from './model-animation';
import { bakeParts } from './model-boxes';
import { type PartDefinition, readBoxModel } from './model-definition';

const MIN_SIZE_BLOCKS = 1 / 16;

/** An entity's box is square and does not turn, so it is as wide as the mean of the model's width and its length. */
export function sizeOf(parts: PartDefinition[]): CompiledModel['size'] {
  const boxes = parts.flatMap((part) => part.boxes.map(({ box }) => box));
  const most = (place: number): number => Math.max(...boxes.map((box) => box[place]));
  const span = (axis: number): number => most(axis + 3) - Math.min(...boxes.map((box) => box[axis]));
  return [Math.max((span(0) + span(2)) / 2, MIN_SIZE_BLOCKS), Math.max(most(4), MIN_SIZE_BLOCKS)];
}

function radiusOf(quads: ModelQuad[], partCount: number, poseLists: Float32Array[]): number {
  const reaches = new Float64Array(partCount);
  for (const { part, corners } of quads)
    reaches[part] = Math.max(reaches[part], ...corners.map(({ position }) => Math.hypot(...position)));
  let radius = 0;
  for (const poses of poseLists) {
    for (let at = POSE_PIVOT, part = 0; at < poses.length; at += POSE_FLOATS, part++)
      radius = Math.max(radius, Math.hypot(poses[at], poses[at + 1], poses[at + 2]) + reaches[part % partCount]);
  }
  return radius;
}

/** Checks a `BoxModel` and makes it ready to draw. Each of its images is loaded once. `field` is for errors. */
export async function compileBoxModel(
  field: string,
  given: unknown,
  loadImage: (field: string, source: unknown) => Promise<Picture>,
): Promise<CompiledModel> {
  const definition = readBoxModel(field, given);
  const { parts } = definition;
  const loads = new Map<unknown, Promise<[unknown, Picture]>>();
  for (const texture of parts.flatMap(({ boxes }) => boxes.flatMap(({ faces }) => faces))) {
    if (!texture || loads.has(texture.source)) continue;
    const { field, source } = texture;
    loads.set(
      source,
      loadImage(field, source).then((picture) => [source, picture]),
    );
  }
  const quads = bakeParts(parts, new Map(await Promise.all(loads.values())));
  const restPose = restPoseOf(parts);
  const animations = new Map([...definition.animations].map(([name, it]) => [name, bakeAnimation(parts, it)]));
  const radius = radiusOf(quads, parts.length, [restPose, ...[...animations.values()].map(({ poses }) => poses)]);
  return { size: sizeOf(parts), radius, tint: Tint.none, restPose, animations, quads: () => quads };
}
