import { bakeBoxes, type BakedQuad, bakeQuads } from './bake';
import type { Box, Model } from './model';
import { STATES, valueForState } from './states';

/** A state's geometry, in blocks. */
export interface BakedState {
  model: Model;
  quads: BakedQuad[];
  outline: Box[];
  collision: Box[];
}

/** States that differ only in what does not show share a model, and so its quads. */
const quadsByModel = new Map<Model, BakedQuad[]>();

export const BAKED_STATES: readonly BakedState[] = STATES.map((state) => {
  const model = valueForState(state.block.model, state);
  const quads = quadsByModel.get(model) ?? bakeQuads(model);
  quadsByModel.set(model, quads);
  const shape = model.shape ?? model.elements.map((element) => element.box);
  return {
    model,
    quads,
    outline: bakeBoxes(model, shape),
    collision: bakeBoxes(model, valueForState(state.block.collision, state) ?? shape),
  };
});

/** Every texture that a block shows. */
export const BLOCK_TEXTURE_NAMES: readonly string[] = [
  ...new Set(BAKED_STATES.flatMap(({ quads }) => quads.map((quad) => quad.texture))),
];
