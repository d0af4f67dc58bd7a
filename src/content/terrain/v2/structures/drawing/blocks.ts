// The names of the shapes that a material is cut into.
import { pick, type Random } from '../../../../../core/random';
import type { Side } from './frame';

/** `oak_planks` make `oak_stairs`, and `stone_bricks` make `stone_brick_stairs`. */
function stem(material: string): string {
  return material.replace(/_planks$|_block$|s$/, '');
}

/** They rise toward `facing`. */
export function stairs(material: string, facing: Side): string {
  return `${stem(material)}_stairs[facing=${facing}]`;
}

/** Stairs upside down, with their back toward `facing`. */
export function corbel(material: string, facing: Side): string {
  return `${stem(material)}_stairs[facing=${facing},half=top]`;
}

export function slab(material: string, half: 'top' | 'bottom' = 'bottom'): string {
  return `${stem(material)}_slab[type=${half}]`;
}

export function wall(material: string): string {
  return `${stem(material)}_wall`;
}

/** An open trapdoor, flat against the block behind it. */
export function board(wood: string, facing: Side): string {
  return `${wood}_trapdoor[facing=${facing},open=true]`;
}

export function leaves(tree: string): string {
  return `${tree}_leaves[persistent=true]`;
}

export const HANGING_LANTERN = 'lantern[hanging=true]';

/** A list to pick from, in which each block comes as often as its number says. */
export function mix(shares: Record<string, number>): string[] {
  return Object.entries(shares).flatMap(([block, share]) => Array<string>(share).fill(block));
}

export function oneOf<Item>(random: Random, ...items: Item[]): Item {
  return pick(items, random.next());
}
