import { memoize } from '../../../core/memoize';
import type { LayerName, Model, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { type BlockState, valueForState } from '../../../engine/blocks/states';
import { nameOfCoats } from '../names';
import { dropBacks, isFullBox, mapFaces, mergeOverlays } from './faces';
import type { PackModels } from '../../../protocol/pack-messages';
import type { Shape } from './resolve';

/** A block that gives less light than this, as a brown mushroom does, does not look lit. */
const LEAST_GLOWING_LEVEL = 3;

/** What Minecraft knows of a block by code and not from its model. Here it comes from Sunhewn's own block. */
export interface Style {
  layer: LayerName;
  /** The textures that have a layer of their own, as a cauldron's water has. */
  layers: [string, LayerName][];
  tint: ModelFace['tint'];
  glows: boolean;
  sway: Model['sway'];
  heightAboveRoot: number | undefined;
  flatLit: boolean;
  /** Doors and panes are large enough to want occlusion, though Minecraft gives them none. */
  mayBeFlatLit: boolean;
}

const sways = (style: Style): boolean => (style.sway ?? 'none') !== 'none';

const markedFaces = memoize((elements: ModelElement[]) =>
  elements.flatMap(({ faces }) => Object.values(faces)).filter(({ tint = 'none', layer }) => tint !== 'none' || layer),
);

export function styleOf(state: BlockState, builtIn: Model): Style {
  const { layer = 'opaque', emission, form } = state.block;
  const faces = markedFaces(builtIn.elements);
  const layers = faces.flatMap(({ texture, layer }) =>
    layer ? [[builtIn.textures?.[texture] ?? texture, layer] as const] : [],
  );
  return {
    layer,
    layers: [...new Map(layers)],
    tint: faces.find(({ tint = 'none' }) => tint !== 'none')?.tint,
    glows: Math.max(...(valueForState(emission, state) ?? [0])) >= LEAST_GLOWING_LEVEL,
    sway: builtIn.sway,
    heightAboveRoot: builtIn.heightAboveRoot,
    flatLit: builtIn.flatLit === true,
    mayBeFlatLit: layer === 'cutout' && !form,
  };
}

/** A shape's elements as they are drawn on a block of this style, before they are turned. */
export function dress(
  shape: Shape,
  style: Style,
  textures: PackModels['textures'],
  isTwoSided: boolean,
): ModelElement[] {
  const layers = new Map(style.layers);
  const core = shape.elements.find(isFullBox);
  const elements = shape.elements.map((element) => {
    const { box, faces, rotation } = element;
    return mapFaces<ModelElement>({ box, faces, rotation }, (face) => {
      const { isOwn, isSolid } = textures.get(face.texture) ?? {};
      // An opaque cube hides its neighbours' faces, so a hole in it would show the sky.
      const needsHoles = style.layer === 'opaque' && element !== core && !isSolid;
      return {
        ...face,
        texture: nameOfCoats([{ name: face.texture, glows: element.glows || (style.glows && !isOwn) }]),
        tint: face.tint && style.tint,
        layer: layers.get(face.texture) ?? (needsHoles ? 'cutout' : undefined),
      };
    });
  });
  return isTwoSided ? dropBacks(mergeOverlays(elements)) : mergeOverlays(elements);
}

export function isSeenFromBothSides(shapes: Shape[], style: Style): boolean {
  return sways(style) || shapes.some(({ isTwoSided }) => isTwoSided);
}

export function isFlatLit(shapes: Shape[], style: Style): boolean {
  return (
    style.flatLit ||
    (style.mayBeFlatLit && shapes.every(({ isUnshaded, elements }) => isUnshaded && !elements.some(isFullBox)))
  );
}
