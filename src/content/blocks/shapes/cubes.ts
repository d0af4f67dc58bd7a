import type { BlockDefinition } from '../../../engine/blocks/definition';
import { cube } from '../../../engine/blocks/shapes';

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
