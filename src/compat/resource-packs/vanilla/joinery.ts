// The shapes that wood, stone and glass are cut into.
import type { Box, ModelFace } from '../../../engine/blocks/model';
import type { ModelFile, PackElement } from '../models/model-file';
import { face, flip, mirror, type Parents, shape, solid, thinShape, type Uv, WHOLE } from './elements';

const TEXTURE = face('texture');
const [SIDE, TOP, BOTTOM] = ['side', 'top', 'bottom'].map((variable) => face(variable));
const LOWER_SLAB = solid([0, 0, 0, 16, 8, 16], { d: BOTTOM, u: TOP, nswe: SIDE });
const STEP = solid([8, 8, 0, 16, 16, 16], { u: TOP, nswe: SIDE });
const RAIL_LEVELS = [6, 12];

function plainBox(box: Box, initials = 'dunswe', variable = 'texture'): ModelFile {
  return shape(solid(box, { [initials]: face(variable) }));
}

/** A gate in a wall hangs lower and keeps its texels. */
function gate(isOpen: boolean, drop: number): ModelFile {
  const bar = ([west, low, north, east, high, south]: Box, sides: string): PackElement[] =>
    [west, 16 - east].map((left) => {
      const right = left + east - west;
      const [front, flank] = [
        face('texture', [left, 16 - high, right, 16 - low]),
        face('texture', [north, 16 - high, south, 16 - low]),
      ];
      const faces = { du: TEXTURE, [sides.replace(/[we]/g, '')]: front, [sides.replace(/[ns]/g, '')]: flank };
      return solid([left, low - drop, north, right, high - drop, south], faces);
    });
  return shape(
    ...bar([0, 5, 7, 2, 16, 9], 'nswe'),
    ...bar(isOpen ? [0, 6, 13, 2, 15, 15] : [6, 6, 7, 8, 15, 9], 'nswe'),
    ...RAIL_LEVELS.flatMap((y) => (isOpen ? bar([0, y, 9, 2, y + 3, 13], 'we') : bar([2, y, 7, 6, y + 3, 9], 'ns'))),
  );
}

function door(half: 'bottom' | 'top', isMirrored: boolean): ModelFile {
  const [outside, inside] = isMirrored ? [mirror(WHOLE), WHOLE] : [WHOLE, mirror(WHOLE)];
  const end: Record<string, ModelFace> =
    half === 'top' ? { u: face(half, [0, 0, 16, 3], 1) } : { d: face(half, [0, 13, 16, 16], 1) };
  return thinShape(
    solid([0, 0, 0, 3, 16, 16], {
      ...end,
      n: face(half, [3, 0, 0, 16]),
      s: face(half),
      w: face(half, outside),
      e: face(half, inside),
    }),
  );
}

const DOORS = (['bottom', 'top'] as const).flatMap((half) =>
  // The last two are from before 1.19.
  Object.entries({ _left: false, _left_open: true, _right: true, _right_open: false, '': false, _rh: true }).map(
    ([suffix, isMirrored]): [string, ModelFile] => [`door_${half}${suffix}`, door(half, isMirrored)],
  ),
);

function trapdoors(prefix: string, rim: Uv, isOriented: boolean): Parents {
  const edge = face('texture', rim);
  const broad = face('texture', isOriented ? flip(WHOLE) : WHOLE);
  const shut = (low: number): ModelFile =>
    shape(solid([0, low, 0, 16, low + 3, 16], { d: TEXTURE, u: broad, nswe: edge }));
  return {
    [`${prefix}_bottom`]: shut(0),
    [`${prefix}_top`]: shut(13),
    [`${prefix}_open`]: shape(solid([0, 0, 13, 16, 16, 16], { du: edge, ns: broad, we: face('texture', rim, 1) })),
  };
}

const EDGE = face('edge');
const PANE_POST: Box = [7, 0, 7, 9, 16, 9];

export const JOINERY: Parents = {
  slab: shape(LOWER_SLAB),
  slab_top: shape({ ...LOWER_SLAB, box: [0, 8, 0, 16, 16, 16] }),
  stairs: shape(LOWER_SLAB, STEP),
  inner_stairs: shape(LOWER_SLAB, STEP, solid([0, 8, 8, 8, 16, 16], { u: TOP, nsw: SIDE })),
  outer_stairs: shape(LOWER_SLAB, { ...STEP, box: [8, 8, 8, 16, 16, 16] }),
  fence_post: plainBox([6, 0, 6, 10, 16, 10]),
  fence_side: shape(...RAIL_LEVELS.map((y) => solid([7, y, 0, 9, y + 3, 9], { dunwe: TEXTURE }))),
  template_fence_gate: gate(false, 0),
  template_fence_gate_open: gate(true, 0),
  template_fence_gate_wall: gate(false, 3),
  template_fence_gate_wall_open: gate(true, 3),
  template_wall_post: plainBox([4, 0, 4, 12, 16, 12], 'dunswe', 'wall'),
  template_wall_side: plainBox([5, 0, 0, 11, 14, 8], 'dunwe', 'wall'),
  template_wall_side_tall: plainBox([5, 0, 0, 11, 16, 8], 'dunwe', 'wall'),
  template_glass_pane_post: thinShape(solid(PANE_POST, { du: EDGE })),
  template_glass_pane_side: thinShape(
    solid([7, 0, 0, 9, 16, 7], { dun: EDGE, w: face('pane', [16, 0, 9, 16]), e: face('pane') }),
  ),
  template_glass_pane_side_alt: thinShape(
    solid([7, 0, 9, 9, 16, 16], { dus: EDGE, w: face('pane', [7, 0, 0, 16]), e: face('pane') }),
  ),
  template_glass_pane_noside: thinShape(solid(PANE_POST, { n: face('pane', [9, 0, 7, 16]) })),
  template_glass_pane_noside_alt: thinShape(solid(PANE_POST, { e: face('pane') })),
  ...Object.fromEntries(DOORS),
  ...trapdoors('template_trapdoor', [0, 16, 16, 13], false),
  ...trapdoors('template_orientable_trapdoor', [0, 0, 16, 3], true),
  button: plainBox([5, 0, 6, 11, 2, 10]),
  button_pressed: plainBox([5, 0, 6, 11, 1, 10]),
  pressure_plate_up: plainBox([1, 0, 1, 15, 1, 15]),
  pressure_plate_down: plainBox([1, 0, 1, 15, 0.5, 15]),
  carpet: plainBox([0, 0, 0, 16, 1, 16], 'dunswe', 'wool'),
  template_farmland: shape(solid([0, 0, 0, 16, 15, 16], { u: TOP, dnswe: face('dirt') })),
};
