import { bakeBoxes, type BakedQuad, bakeQuads } from './bake';
import { memoize } from './memoize';
import type { Box, Model, ModelElement } from './model';
import { STATES, valueForState, withProperty } from './states';

const bakeUnturned = memoize((boxes: readonly Box[]) => bakeBoxes({ elements: [] }, boxes));
const boxesOf = memoize((elements: ModelElement[]) => elements.map(({ box }) => box));
const countFaces = memoize((elements: ModelElement[]) =>
  elements.reduce((count, { faces }) => count + Object.keys(faces).length, 0),
);
/** Hundreds of a form's shapes are put together from a few parts, and all its materials share their corners. */
const quadsOfPart = memoize((element: ModelElement) => bakeQuads({ elements: [element] }));
const partsIn = memoize((textures: Record<string, string>) =>
  memoize((element: ModelElement) =>
    quadsOfPart(element).map((quad) => ({ ...quad, texture: textures[quad.texture] })),
  ),
);

const quadsOf = memoize((model: Model): BakedQuad[] =>
  model.textures ? ([] as BakedQuad[]).concat(...model.elements.map(partsIn(model.textures))) : bakeQuads(model),
);

/** A state's geometry, in blocks. States with the same shape share its boxes and its quads' corners. */
export class BakedState {
  readonly outline: Box[];
  readonly collision: Box[];

  constructor(
    readonly model: Model,
    collision: Box[] | undefined,
  ) {
    const bake = model.turnsX || model.turnsY ? (boxes: Box[]): Box[] => bakeBoxes(model, boxes) : bakeUnturned;
    this.outline = bake(model.shape ?? boxesOf(model.elements));
    this.collision = collision ? bake(collision) : this.outline;
  }

  /** Baked when first asked for: a worker meets only a few of the thousands of states. */
  get quads(): BakedQuad[] {
    return quadsOf(this.model);
  }

  get quadCount(): number {
    return countFaces(this.model.elements);
  }
}

function bakeStates(): BakedState[] {
  const baked: BakedState[] = [];
  for (const state of STATES) {
    const { id, block, properties } = state;
    // The water is meshed apart, and the dry state always comes first.
    if (properties.waterlogged === 'true') baked.push(baked[withProperty(id, 'waterlogged', 'false')]);
    else baked.push(new BakedState(valueForState(block.model, state), valueForState(block.collision, state)));
  }
  return baked;
}

export const BAKED_STATES: readonly BakedState[] = bakeStates();

/** Every texture that a block shows. */
export function blockTextureNames(): string[] {
  return [...new Set(BAKED_STATES.flatMap(({ quads }) => quads.map((quad) => quad.texture)))];
}
