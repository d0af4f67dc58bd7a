import type { BlockDefinition } from '../../../engine/blocks/definition';
import { cube } from '../../../engine/blocks/shapes';
import type { Model, ModelElement } from '../../../engine/blocks/model';

export function words(list: string): string[] {
  return list.split(/\s+/);
}

export function cubeOf(name: string, side = name, top = side, bottom = top): BlockDefinition {
  return { name, model: cube(side, top, bottom) };
}

/** Cubes that each show the texture of their own name all round. */
export function plainCubes(names: string): BlockDefinition[] {
  return words(names).map((name) => cubeOf(name));
}

/** A model of one box, with some of its faces replaced. */
export function withFaces(model: Model, faces: ModelElement['faces']): Model {
  return {
    ...model,
    elements: model.elements.map((element) => ({ ...element, faces: { ...element.faces, ...faces } })),
  };
}

export function pillar(side: string, end: string, axis: string): Model {
  return { ...cube(side, end), turnsX: axis === 'y' ? 0 : 1, turnsY: axis === 'x' ? 1 : 0 };
}
