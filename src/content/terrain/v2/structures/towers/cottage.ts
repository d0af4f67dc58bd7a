import type { Random } from '../../../../../core/random';
import type { Frame } from '../drawing/frame';
import { footpath } from '../drawing/shapes';
import { adobe } from '../village/adobe';
import { house } from '../village/house';
import { styleOf } from '../village/styles';

/** A small house to one side of a tower, if either side has the ground for it. */
export function keepersCottage(frame: Frame, random: Random): void {
  const style = styleOf(frame.plan.place, random);
  const cottage = (style.isArid ? adobe : house)(style.materials(), 0, random);
  const { half, depth } = cottage;
  for (const side of [1, -1]) {
    const lot = frame.at(side * (6 + half), 0, depth >> 1);
    const corners = [-half, 0, half].flatMap((x) => [0, -depth].map((z) => [x, z]));
    if (corners.some(([x, z]) => lot.pillar(x, z).isWet || Math.abs(lot.floorAt(x, z)) > 3)) continue;
    lot.level(-half, -depth, half, 2, 5);
    cottage.draw(lot, random);
    return footpath(cottage.doorway(lot), 2, 4);
  }
}
