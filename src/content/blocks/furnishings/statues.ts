import type { Vec3 } from '../../../core/coordinates';
import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { ModelElement } from '../../../engine/blocks/model';
import { COPPER_AGES, FACING_SOUTH, patch, shifted, solid, tilted, turned, turnsOf, without } from './parts';

/** Angles are in degrees: forward for a swing, and outward for a spread. Pairs are west, then east. */
interface Pose {
  armSwings?: [number, number];
  legSwings?: [number, number];
  armSpread?: number;
  legSpread?: number;
  lean?: number;
  offset?: Vec3;
}

const POSES: Record<string, Pose> = {
  standing: {},
  sitting: { armSwings: [55, 55], legSwings: [90, 90], legSpread: 8, offset: [0, -3, -1] },
  running: { armSwings: [55, -55], legSwings: [-45, 45], lean: 8, offset: [0, -0.3, 0] },
  star: { armSpread: 115, legSpread: 18 },
};

const HIPS: Vec3 = [8, 5, 8];

/** The limbs are those on the west. */
export function golemParts(
  golem: string,
): Record<'head' | 'body' | 'nose' | 'rod' | 'knob' | 'arm' | 'leg', ModelElement> {
  const [fronts, sides] = [`${golem}_front`, `${golem}_sides`];
  return {
    head: solid([4, 11, 3, 12, 16, 13], {
      front: patch(fronts, 0, 0, 8, 5),
      back: patch(fronts, 8, 0, 8, 5),
      side: patch(fronts, 0, 5, 10, 5),
      top: patch(sides, 0, 0, 8, 10),
    }),
    body: solid([4, 5, 5, 12, 11, 11], {
      front: patch(fronts, 0, 10, 8, 6),
      back: patch(fronts, 8, 10, 8, 6),
      side: patch(sides, 0, 10, 6, 6),
    }),
    nose: solid([7, 10, 12, 9, 13, 14], { front: patch(fronts, 10, 5, 2, 3) }),
    rod: without(solid([7, 16, 7, 9, 20, 9], { front: patch(fronts, 12, 5, 2, 4) }), 'up', 'down'),
    knob: solid([6, 20, 6, 10, 24, 10], { front: patch(sides, 10, 10, 4, 4) }),
    // The limbs are a shade slimmer than their texels, so that no pose lays a face of theirs on another.
    arm: solid([1, 2, 6.05, 3.95, 12, 9.95], {
      front: patch(sides, 12, 0, 3, 10),
      side: patch(sides, 8, 0, 4, 10),
      top: patch(sides, 12, 0, 3, 3),
    }),
    leg: solid([4.05, 0, 6, 7.95, 5, 10], { front: patch(sides, 6, 10, 4, 5) }),
  };
}

function posed(golem: string, pose: Pose): ModelElement[] {
  const { armSwings = [0, 0], legSwings = [0, 0], armSpread = 0, legSpread = 0, lean = 0, offset = [0, 0, 0] } = pose;
  const { arm, leg, ...trunk } = golemParts(golem);
  const pair = (limb: ModelElement, jointHeight: number, spread: number, swings: number[]): ModelElement[] =>
    [limb, ...shifted([limb], [16 - limb.box[0] - limb.box[3], 0, 0])].map((element, side) => {
      const joint: Vec3 = [(element.box[0] + element.box[3]) / 2, jointHeight, 8];
      return tilted(tilted(element, 'z', side ? spread : -spread, joint), 'x', -swings[side], joint);
    });
  const upper = [...Object.values(trunk), ...pair(arm, 10.5, armSpread, armSwings)];
  return shifted(
    [...upper.map((part) => tilted(part, 'x', lean, HIPS)), ...pair(leg, 5, legSpread, legSwings)],
    offset,
  );
}

export const STATUES = ['', 'waxed_'].flatMap((wax) =>
  COPPER_AGES.map((age): BlockDefinition => ({
    name: `${wax}${age}copper_golem_statue`,
    model: (properties) =>
      turned(turnsOf(properties), posed(`${age}copper_golem`, POSES[properties.copper_golem_pose]), [
        [3, 0, 3, 13, 14, 13],
      ]),
    shownAs: FACING_SOUTH,
  })),
);
