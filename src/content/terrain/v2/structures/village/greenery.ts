import { AIR } from '../../../../../engine/blocks/states';
import { Brush, type Canvas, type Shape } from '../../../common/features/brush';
import { BLOCK, OAK, SPRUCE } from '../../../common/palette';
import type { Blueprint } from '../drawing/blueprint';
import type { Frame } from '../drawing/frame';

export const FLOWERS = ['poppy', 'dandelion', 'cornflower', 'oxeye_daisy', 'allium', 'lily_of_the_valley'];

export const PALM: Shape = {
  reach: 6,
  maxSlope: 1,
  draw(brush, random) {
    const [top, lean] = [random.integer(6, 10), random.integer(-1, 1)];
    for (let y = -1; y <= top; y++) {
      if (y <= top / 2 + 1) brush.solid(0, y, 0, SPRUCE.bark.y);
      if (y > top / 2) brush.solid(lean, y, 0, SPRUCE.bark.y);
    }
    for (let frond = 0; frond < 9; frond++) {
      const [x, z] = [(frond % 3) - 1, Math.floor(frond / 3) - 1];
      const heights = x * z === 0 ? [1, 1, 2, 2, 1] : [1, 1, 1, 0];
      heights.forEach((y, out) => {
        // Each leaf has another under it or beside it, or the frond would be a string of beads.
        for (const back of [0, Math.min(out, 1)])
          brush.leaf(lean + x * (out - back), top + y, z * (out - back * Number(x === 0)), OAK.leaves);
      });
    }
  },
};

/** A blueprint, in which rooms are as closed as walls. */
class PlanCanvas implements Canvas {
  constructor(private readonly plan: Blueprint) {}

  contains(): boolean {
    return true;
  }

  get(x: number, y: number, z: number): number {
    return this.plan.pillar(x, z).at(y) === AIR ? BLOCK.stone : this.plan.getBlock(x, y, z);
  }

  set(x: number, y: number, z: number, state: number): void {
    this.plan.pillar(x, z).set(y, state);
  }
}

/** Grows one of the wild's own trees, round whatever has been built. */
export function plantTree(spot: Frame, shape: Shape): void {
  const [x, y, z] = spot.origin;
  spot.later(-shape.reach, -shape.reach, shape.reach, shape.reach, (random) => {
    const seed = random.integer(0, 0x3fffffff);
    shape.draw(new Brush(new PlanCanvas(spot.plan), { x, y, z, seed, shape }), random);
  });
}
