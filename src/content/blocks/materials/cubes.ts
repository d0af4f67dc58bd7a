import { slabOf, stairsOf } from '../shapes/forms';
import type { BlockDefinition } from '../../../engine/blocks/definition';
import { skin } from '../shapes/parts';
import { cube } from '../../../engine/blocks/shapes';

export function words(list: string): string[] {
  return list.split(/\s+/);
}

export function cubeOf(name: string, side = name, top = side, bottom = top): BlockDefinition {
  return { name, model: cube(side, top, bottom) };
}

export function steps(name: string, texture = name): BlockDefinition[] {
  return [stairsOf(`${name}_stairs`, skin(texture)), slabOf(`${name}_slab`, skin(texture))];
}

/** Cubes that each show the texture of their own name all round. */
export function plainCubes(names: string): BlockDefinition[] {
  return words(names).map((name) => cubeOf(name));
}
