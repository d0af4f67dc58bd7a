// Stands in for a model of Minecraft's, such as `oak_stairs_inner`, that no pack has. The state that it draws is
// found by rule. Sunhewn's own look for that state then gives the textures for a parent or, failing that, the shape.
import { type BakedQuad, bakeQuads } from '../../../engine/blocks/bake';
import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { Model, ModelElement } from '../../../engine/blocks/model';
import { blockNamed, NO_PROPERTIES, numberingOf } from '../../../engine/blocks/state-registry';
import { valueForState } from '../../../engine/blocks/states';
import { Face, FACE_NAMES, type FaceName, NO_FACE } from '../../../core/faces';
import type { Choice } from '../models/blockstate-file';
import { asRotations, looseElements } from '../models/built-in';
import type { ModelFile } from '../models/model-file';
import { modelPath } from '../names';
import { EVEN_TRAPDOOR, vanillaParts } from './blockstates';
import { child } from './elements';

/** A state that is drawn with the model. */
interface Use {
  block: BlockDefinition;
  builtIn: Model;
  choice: Choice;
  /** No other model is drawn with it. */
  isAlone: boolean;
}

/** A model's name, its parent's name as a replacement for that, and the variable that takes its one texture. */
const PARENTS_BY_NAME: [RegExp, string, string][] = [
  [/^(?!bamboo).*_fence_(post|side)$/, 'fence_$1', 'texture'],
  [/^(?!bamboo).*_(fence_gate\w*)$/, 'template_$1', 'texture'],
  [/^.*_(wall_(post|side)\w*)$/, 'template_$1', 'wall'],
  [/^.*_(button(_pressed)?)$/, '$1', 'texture'],
  [/^.*_pressure_plate$/, 'pressure_plate_up', 'texture'],
  [/^.*_(pressure_plate_down)$/, '$1', 'texture'],
  [/^(?!pale).*_carpet$/, 'carpet', 'wool'],
  [/^(?!redstone).*wall_torch$/, 'template_torch_wall', 'torch'],
  [/^(?!redstone).*torch$/, 'template_torch', 'torch'],
  [/^(.*copper_|soul_)?lantern$/, 'template_lantern', 'lantern'],
  [/^.*lantern_hanging$/, 'template_hanging_lantern', 'lantern'],
  [/^.*rail(_on)?$/, 'rail_flat', 'rail'],
  [/^rail_corner$/, 'rail_curved', 'rail'],
  [/^.*rail(?:_on)?_(raised_..)$/, 'template_rail_$1', 'rail'],
  [/^(wheat|carrots|potatoes|beetroots|nether_wart)_stage\d$/, 'crop', 'crop'],
  [/^.*_stem_stage(\d)$/, 'stem_growth$1', 'stem'],
  [/^.*_glazed_terracotta$/, 'template_glazed_terracotta', 'pattern'],
  [/^.*_leaves$/, 'leaves', 'all'],
];

/** Two slanted planes in Sunhewn, but not in Minecraft a child of `cross`. */
const NOT_A_CROSS = /chain|seagrass|_fan$|pitcher|bamboo|dripleaf/;

/** Of the block whose name starts the model's, the state that turns it least. */
function findUse(name: string): Use | undefined {
  const path = modelPath(`block/${name}`);
  for (let end = name.length; end > 0; end = name.lastIndexOf('_', end - 1)) {
    const block = blockNamed(name.slice(0, end));
    if (!block) continue;
    const uses = numberingOf(block.properties ?? NO_PROPERTIES).combinations.flatMap((properties) => {
      const parts = vanillaParts(block, properties) ?? [];
      const choice = parts.flat().find(({ model }) => model === path);
      return choice
        ? [{ properties, choice, cost: choice.x + choice.y + parts.length * 8, isAlone: parts.length === 1 }]
        : [];
    });
    const [use] = uses.sort((a, b) => a.cost - b.cost);
    if (use)
      return { ...use, block, builtIn: valueForState(block.model, { id: 0, block, properties: use.properties }) };
  }
  return undefined;
}

function areaOf({ corners: [origin, right, , up] }: BakedQuad): number {
  const [width, height] = [right, up].map(({ position }) =>
    position.reduce((sum, value, axis) => sum + (value - origin.position[axis]) ** 2, 0),
  );
  return Math.sqrt(width * height);
}

function cubeParent(name: string, quads: BakedQuad[]): ModelFile | null {
  const [west, east, bottom, top, front, side] = quads.map(({ texture }) => texture);
  const mirrored = /(_north_west)?_mirrored$/.exec(name)?.[0] ?? '';
  const [, axis] = /_([xyz])$/.exec(name) ?? [];
  if (axis)
    return child(`cube_column_uv_locked_${axis}`, {
      end: { x: west, y: top }[axis] ?? front,
      side: axis === 'y' ? side : top,
    });
  if (name.endsWith('_horizontal')) return child('cube_column_horizontal', { side, end: top });
  if (quads.some(({ corners, tint }) => tint || String(corners.map(({ uv }) => uv)) !== '0,1,1,1,1,0,0,0')) return null;
  if (west !== side || east !== side)
    return child('cube', Object.fromEntries(FACE_NAMES.map((face, index) => [face, quads[index].texture])));
  if (front !== side)
    return top === bottom
      ? child('orientable', { front, side, top })
      : child('orientable_with_bottom', { front, side, top, bottom });
  if (top !== bottom) return child('cube_bottom_top', { side, top, bottom });
  return top === side
    ? child(`cube${mirrored}_all`, { all: side })
    : child(`cube_column${mirrored}`, { side, end: top });
}

function asChild(name: string, block: BlockDefinition, elements: ModelElement[]): ModelFile | null {
  const quads = bakeQuads({ elements });
  if (quads.length === 0) return null;
  const textureOf = ({ texture }: BakedQuad): string => texture.replace(/#.*/, '');
  const largestFirst = quads.toSorted((a, b) => areaOf(b) - areaOf(a));
  const on = (side: FaceName): string => textureOf(largestFirst.find(({ face }) => face === Face[side]) ?? quads[0]);
  const main = textureOf(largestFirst[0]);
  const suffix = name.slice(block.name.length);
  const skin = { side: on('east'), top: on('up'), bottom: on('down') };

  const [pattern, parent, variable] = PARENTS_BY_NAME.find(([names]) => names.test(name)) ?? [];
  if (pattern && parent && variable) return child(name.replace(pattern, parent), { [variable]: main });
  if (block.form === 'slab' && suffix !== '_double') return child(`slab${suffix}`, skin);
  if (block.form === 'stairs') return child(suffix ? `${suffix.slice(1)}_stairs` : 'stairs', skin);
  if (block.form === 'door')
    return child(`door${suffix}`, { top: `${block.name}_top`, bottom: `${block.name}_bottom` });
  if (block.form === 'trapdoor')
    return child(`template${EVEN_TRAPDOOR.test(name) ? '' : '_orientable'}_trapdoor${suffix}`, { texture: main });
  if (block.name.endsWith('_pane'))
    return child(`template_glass_pane${suffix}`, { pane: block.name.replace('_pane', ''), edge: `${block.name}_top` });
  if (quads.length === 6 && quads.every((quad) => quad.onBoundary && areaOf(quad) === 1))
    return cubeParent(name, quads);

  const planes = quads.filter(({ face }) => face === NO_FACE);
  if (planes.length !== 2 || planes[0].texture !== planes[1].texture) return null;
  const [plant, prefix] = [textureOf(planes[0]), planes[0].tint || planes[0].texture.includes('#') ? 'tinted_' : ''];
  if (name.startsWith('potted_')) return /azalea/.test(name) ? null : child(`${prefix}flower_pot_cross`, { plant });
  return quads.length === 2 && !NOT_A_CROSS.test(name) ? child(`${prefix}cross`, { cross: plant }) : null;
}

export function concreteModel(name: string): ModelFile | null {
  const use = findUse(name);
  if (!use) return null;
  const { block, builtIn, choice, isAlone } = use;
  const elements = looseElements(builtIn, asRotations({ turnsX: -choice.x, turnsY: -choice.y }).reverse());
  const isTwoSided = block.layer === 'cutout' && !builtIn.oneSided;
  return asChild(name, block, elements) ?? (isAlone ? { elements, isTwoSided } : null);
}
