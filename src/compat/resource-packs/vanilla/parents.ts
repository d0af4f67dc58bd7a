// Packs build on Minecraft's parent models without holding them. These have the same names, sizes and variables.
import type { ModelFile } from '../models/model-file';
import { CUBES } from './cubes';
import { JOINERY } from './joinery';
import { SMALL_THINGS } from './small-things';

export const PARENTS = new Map(Object.entries({ ...CUBES, ...JOINERY, ...SMALL_THINGS }));

/** Names that have gone, and what has the same shape today. */
const OLD_NAMES: [RegExp, string][] = [
  [/^half_slab$/, 'slab'],
  [/^upper_slab$/, 'slab_top'],
  [/^tallgrass$/, 'tinted_cross'],
  [/^fence_gate_closed$/, 'template_fence_gate'],
  [/^wall_gate_closed$/, 'template_fence_gate_wall'],
  [/^wall_gate_open$/, 'template_fence_gate_wall_open'],
  [/^pane_(post|side|noside)/, 'template_glass_$&'],
  [/^(fence_gate_open|wall_(post|side)|trapdoor_\w+)$/, 'template_$&'],
];

export function parentModel(name: string): ModelFile | undefined {
  return PARENTS.get(name) ?? PARENTS.get(OLD_NAMES.reduce((text, [old, now]) => text.replace(old, now), name));
}
