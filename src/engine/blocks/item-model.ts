import type { Vec3 } from '../../core/coordinates';
import type { BakedQuad } from './bake';
import { BAKED_STATES, type BakedState } from './baked-states';
import type { Form } from './definition';
import { STATES, withProperties, withProperty } from './states';

/** How a block shows in the hand and as an icon. */
export interface ItemModel {
  /** Within one cell, standing in the middle of its floor. */
  quads: BakedQuad[];
  /** Its first quad's texture is a picture of it. */
  isSprite: boolean;
  /** It is too slight to show at the size of a cube. */
  isThin: boolean;
  /** It is an upright panel that faces south, and shows little from the side. */
  isPanel: boolean;
}

const PANELS: readonly (Form | undefined)[] = ['fence', 'gate', 'pane', 'door', 'ladder'];

function moved(quads: BakedQuad[], move: (position: Vec3) => Vec3): BakedQuad[] {
  return quads.map((quad) => ({
    ...quad,
    corners: quad.corners.map(({ position, uv }) => ({ position: move(position), uv })),
  }));
}

/** Stands them in the middle of a cell's floor, and shrinks them if they are too large for it. */
function fitted(quads: BakedQuad[]): BakedQuad[] {
  const points = quads.flatMap(({ corners }) => corners.map(({ position }) => position));
  const [low, high] = [Math.min, Math.max].map((most) =>
    [0, 1, 2].map((axis) => most(...points.map((point) => point[axis]))),
  );
  const scale = 1 / Math.max(1, ...high.map((value, axis) => value - low[axis]));
  return moved(quads, ([x, y, z]) => [
    0.5 + (x - (low[0] + high[0]) / 2) * scale,
    (y - low[1]) * scale,
    0.5 + (z - (low[2] + high[2]) / 2) * scale,
  ]);
}

/** A door or a bed is shown whole. `step` leads from this part to the other. */
function withOtherPart(state: number, other: number, step: Vec3): BakedQuad[] {
  const beside = moved(BAKED_STATES[other].quads, ([x, y, z]) => [x + step[0], y + step[1], z + step[2]]);
  return fitted([...BAKED_STATES[state].quads, ...beside]);
}

/** From a block's default state. It is a new object once the resource packs have changed. */
export function itemModel(state: number): ItemModel {
  const model = itemModels.get(BAKED_STATES[state]) ?? makeItemModel(state);
  itemModels.set(BAKED_STATES[state], model);
  return model;
}

// A state is baked afresh when the packs change, and when its id goes to another block.
const itemModels = new WeakMap<BakedState, ItemModel>();

function makeItemModel(state: number): ItemModel {
  const { form, properties, shownAs = {} } = STATES[state].block;
  const { quads, model } = BAKED_STATES[withProperties(state, shownAs)];
  const isPanel = PANELS.includes(form);
  if (form === 'door') {
    const whole = withOtherPart(state, withProperty(state, 'half', 'upper'), [0, 1, 0]);
    return { quads: whole, isSprite: false, isThin: true, isPanel };
  }
  if (properties?.part) {
    const whole = withOtherPart(state, withProperty(state, 'part', 'head'), [0, 0, -1]);
    return { quads: whole, isSprite: false, isThin: true, isPanel };
  }
  if (form === 'ladder')
    return { quads: moved(quads, ([x, y]) => [x, y, 0.5]), isSprite: true, isThin: false, isPanel };
  const isThin = model.flatLit === true;
  const isSprite = isThin && model.elements.length <= 2;
  return { quads: quads.some(({ overhangs }) => overhangs) ? fitted(quads) : quads, isSprite, isThin, isPanel };
}
