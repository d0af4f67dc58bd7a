import type { Vec3 } from '../core/coordinates';
import type { BakedQuad } from './bake';
import { BAKED_STATES, type BakedState } from './baked-states';
import type { Form } from './definition';
import { memoize } from './memoize';
import { STATES, withProperties, withProperty } from './states';

/** How a block shows in the hand and as an icon. */
export interface ItemLook {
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

/** A door is shown whole, at this size. */
const DOOR_SCALE = 0.56;

function moved(quads: BakedQuad[], move: (position: Vec3) => Vec3): BakedQuad[] {
  return quads.map((quad) => ({
    ...quad,
    corners: quad.corners.map(({ position, uv }) => ({ position: move(position), uv })),
  }));
}

function wholeDoor(lower: number): BakedQuad[] {
  const [, , near, , , far] = BAKED_STATES[lower].outline[0];
  return [lower, withProperty(lower, 'half', 'upper')].flatMap((state, level) =>
    moved(BAKED_STATES[state].quads, ([x, y, z]) => [
      0.5 + (x - 0.5) * DOOR_SCALE,
      (y + level) * DOOR_SCALE,
      0.5 + (z - (near + far) / 2) * DOOR_SCALE,
    ]),
  );
}

/** From a block's default state. It is a new object once the resource packs have changed. */
export function itemLook(state: number): ItemLook {
  return looksFor(BAKED_STATES[0])(state);
}

// Every state is baked afresh when the packs change, so air's stands for their revision.
const looksFor = memoize<BakedState, typeof makeLook>(() => memoize(makeLook));

function makeLook(state: number): ItemLook {
  const { form, shownAs = {} } = STATES[state].block;
  const { quads, model } = BAKED_STATES[withProperties(state, shownAs)];
  const isPanel = PANELS.includes(form);
  if (form === 'door') return { quads: wholeDoor(state), isSprite: false, isThin: true, isPanel };
  if (form === 'ladder')
    return { quads: moved(quads, ([x, y]) => [x, y, 0.5]), isSprite: true, isThin: false, isPanel };
  const isThin = model.flatLit === true;
  return { quads, isSprite: isThin && model.elements.length <= 2, isThin, isPanel };
}
