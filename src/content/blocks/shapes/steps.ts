import { Face } from '../../../core/faces';
import type { Properties } from '../../../engine/blocks/definition';
import type { Model } from '../../../engine/blocks/model';
import { facingOf } from '../../../engine/blocks/sides';
import { part, toward } from './parts';

export function slab({ type }: Properties): Model {
  return { elements: [part([0, type === 'top' ? 8 : 0, 0, 16, type === 'bottom' ? 8 : 16, 16])] };
}

/** Stairs rise toward `facing`. An outer corner keeps a quarter of the step, and an inner one gains a quarter. */
export function stairs(properties: Properties): Model {
  const { half, shape } = properties;
  const facing = facingOf(properties);
  const [low, high, joint] = half === 'top' ? [0, 8, Face.up] : [8, 16, Face.down];
  const [left, right] = shape.endsWith('left') ? [0, 8] : [8, 16];
  const step = toward(facing, shape.startsWith('outer') ? [left, low, 0, right, high, 8] : [0, low, 0, 16, high, 8]);
  const elements = [...slab({ type: half }).elements, part(step, joint)];
  if (shape.startsWith('inner')) elements.push(part(toward(facing, [left, low, 8, right, high, 16]), joint, facing));
  return { elements };
}
