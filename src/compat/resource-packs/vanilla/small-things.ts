// Plants, lights and rails.
import type { Box, ModelFace, Rotation } from '../../../engine/blocks/model';
import type { ModelFile, PackElement } from '../models/model-file';
import {
  crossed,
  face,
  flip,
  mirror,
  type Parents,
  shape,
  solid,
  thinShape,
  tilt,
  tinted,
  type Uv,
  WHOLE,
} from './elements';

const CROSS_INSET = 0.8;
const CROSS = crossed(CROSS_INSET, 0, 16, face('cross', WHOLE));

/** Four planes like a noughts-and-crosses grid. */
function grid(low: number, outward: ModelFace, inward: ModelFace): PackElement[] {
  return [4, 12].flatMap((place) => {
    const [first, second] = place < 8 ? [outward, inward] : [inward, outward];
    return [
      solid([place, low, 0, place, low + 16, 16], { w: first, e: second }),
      solid([0, low, place, 16, low + 16, place], { n: first, s: second }),
    ];
  });
}

/** It stands on farmland, which is a sixteenth low. */
function stem(height: number): PackElement[] {
  const uv: Uv = [0, 0, 16, height];
  return crossed(0, -1, height - 1, tinted(face('stem', uv)), tinted(face('stem', mirror(uv))));
}

function potted(plant: ModelFace): ModelFile {
  const clay = face('flowerpot');
  return {
    ...thinShape(
      ...[5, 10].flatMap((at) => [
        solid([at, 0, 5, at + 1, 6, 11], { dunswe: clay }),
        solid([6, 0, at, 10, 6, at + 1], { duns: clay }),
      ]),
      solid([6, 0, 6, 10, 4, 10], { d: face('flowerpot', [6, 12, 10, 16]), u: face('dirt') }),
      ...crossed(2.6, 4, 16, plant),
    ),
    textures: { flowerpot: 'flower_pot', dirt: 'dirt' },
  };
}

function level(box: Box, variable: string, rotation?: Rotation): PackElement {
  return solid(box, { u: face(variable, WHOLE), d: face(variable, flip(WHOLE)) }, rotation);
}

function raisedRail(degrees: number): ModelFile {
  return thinShape(level([0, 9, 0, 16, 9, 16], 'rail', tilt('x', degrees, [8, 9, 8], true)));
}

/** Two narrow planes, at right angles, with the parts `first` and `second` of a texture. */
function links(variable: string, first: Uv, second: Uv, firstLow: number, secondLow: number): PackElement[] {
  const top = (low: number, uv: Uv): number => low + uv[3] - uv[1];
  const sides = (uv: Uv): ModelFace[] => [face(variable, mirror(uv)), face(variable, uv)];
  const [[n, s], [w, e]] = [sides(first), sides(second)];
  return [
    solid([6.5, firstLow, 8, 9.5, top(firstLow, first), 8], { n, s }, tilt('y', 45)),
    solid([8, secondLow, 6.5, 8, top(secondLow, second), 9.5], { w, e }, tilt('y', 45)),
  ];
}

function lantern(base: number, handle: PackElement[]): ModelFile {
  return shape(
    solid([5, base, 5, 11, base + 7, 11], { du: face('lantern', [0, 9, 6, 15]), nswe: face('lantern', [0, 2, 6, 9]) }),
    solid([6, base + 7, 6, 10, base + 9, 10], {
      u: face('lantern', [1, 10, 5, 14]),
      nswe: face('lantern', [1, 0, 5, 2]),
    }),
    ...handle,
  );
}

const TORCH_FACES = {
  d: face('torch', [7, 13, 9, 15]),
  u: face('torch', [7, 6, 9, 8]),
  nswe: face('torch', [7, 6, 9, 16]),
};
const TORCH = thinShape(solid([7, 0, 7, 9, 10, 9], TORCH_FACES));
const WALL_TORCH = thinShape(solid([-1, 3.5, 7, 1, 13.5, 9], TORCH_FACES, tilt('z', -22.5, [0, 3.5, 8])));
const FLAT_RAIL = thinShape(level([0, 1, 0, 16, 1, 16], 'rail'));

export const SMALL_THINGS: Parents = {
  cross: thinShape(...CROSS),
  tinted_cross: thinShape(...crossed(CROSS_INSET, 0, 16, tinted(face('cross', WHOLE)))),
  cross_emissive: thinShape(
    ...CROSS,
    ...crossed(CROSS_INSET, 0, 16, face('cross_emissive', WHOLE)).map((plane) => ({ ...plane, glows: true })),
  ),
  pointed_dripstone: shape(...CROSS),
  crop: thinShape(...grid(-1, face('crop', WHOLE), face('crop', mirror(WHOLE)))),
  template_seagrass: thinShape(...grid(0, face('texture'), face('texture'))),
  ...Object.fromEntries(Array.from({ length: 8 }, (_, age) => [`stem_growth${age}`, thinShape(...stem(age * 2 + 2))])),
  stem_fruit: thinShape(
    ...stem(8),
    solid([0, 0, 8, 9, 16, 8], { n: tinted(face('upperstem', [9, 0, 0, 16])), s: tinted(face('upperstem')) }),
  ),
  flower_pot_cross: potted(face('plant', WHOLE)),
  tinted_flower_pot_cross: potted(tinted(face('plant', WHOLE))),
  template_torch: TORCH,
  template_torch_unlit: TORCH,
  template_torch_wall: WALL_TORCH,
  template_torch_wall_unlit: WALL_TORCH,
  torch_wall: WALL_TORCH,
  template_lantern: lantern(0, links('lantern', [11, 1, 14, 3], [11, 10, 14, 12], 9, 9)),
  template_hanging_lantern: lantern(1, links('lantern', [11, 1, 14, 5], [11, 6, 14, 12], 11, 10)),
  template_chain: { ...thinShape(...links('all', [0, 0, 3, 16], [3, 0, 6, 16], 0, 0)), textures: { all: '#texture' } },
  rail_flat: FLAT_RAIL,
  rail_curved: FLAT_RAIL,
  template_rail_raised_ne: raisedRail(45),
  template_rail_raised_sw: raisedRail(-45),
};
