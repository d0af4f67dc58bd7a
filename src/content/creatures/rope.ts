import type { Vec3 } from '../../api/common';
import type { Entity } from '../../api/entities';
import type { BoxModel } from '../../api/models';
import { distanceAcross } from '../../core/coordinates';
import { RADIANS_PER_DEGREE } from '../../core/math';
import type { Animal } from './behaviour/animal';
import { yawToward } from './behaviour/body';
import type { CreatureGame, Player } from './world';

const LINK_COUNT = 14;
/** At this length it is taut. */
const TAUT_BLOCKS = 7;
/** A link's thickness goes with its length, so those of a short lead overlap. */
const LEAST_LINK_BLOCKS = 0.32;
const HALF_WIDTH = 0.045;

/** One block long, from its origin southward. It is a `head`, so that an entity's `pitch` tilts it. */
const LINK: BoxModel = {
  parts: [
    {
      name: 'head',
      boxes: ['#8d6a3f', '#6b4c2a'].map((texture, half) => ({
        box: [-HALF_WIDTH, -HALF_WIDTH, half / 2, HALF_WIDTH, HALF_WIDTH, half / 2 + 0.5],
        texture,
      })),
    },
  ],
};

/** A place that lies so far to the right of a body, above it, and ahead of it. */
function beside([x, y, z]: Vec3, yaw: number, right: number, up: number, ahead: number): Vec3 {
  const [sine, cosine] = [Math.sin(yaw * RADIANS_PER_DEGREE), Math.cos(yaw * RADIANS_PER_DEGREE)];
  return [x - right * cosine - ahead * sine, y + up, z - right * sine + ahead * cosine];
}

/** The lead that hangs between a player's hand and an animal's neck, as a chain of entities that no click hits. */
export class Rope {
  private readonly links: Entity[] = [];
  private isRemoved = false;

  async spawn(game: Pick<CreatureGame, 'spawn'>, position: Vec3): Promise<void> {
    const spawnLink = async (): Promise<void> => {
      const link = await game.spawn({ model: LINK, kind: 'sunhewn:lead', position, size: [0, 0], scale: 0 });
      if (this.isRemoved) link.remove();
      else this.links.push(link);
    };
    await Promise.all(Array.from({ length: LINK_COUNT }, spawnLink));
  }

  hang({ feet, yaw }: Player, { body, build }: Animal): void {
    const hand = beside(feet, yaw, 0.38, 1.05, 0.35);
    const neck = beside(
      body.position,
      body.yaw,
      0,
      build.height * 0.66,
      build.id === 'villager' ? 0 : build.width * 0.5,
    );
    const slack = Math.max(1 - distanceAcross(hand, neck) / TAUT_BLOCKS, 0.05);
    const sag = slack * Math.min(build.height * 0.5 + 0.2, 0.7);
    const pointAt = (share: number): Vec3 =>
      hand.map(
        (from, axis) => from + (neck[axis] - from) * share - (axis === 1 ? sag * 4 * share * (1 - share) : 0),
      ) as Vec3;
    this.links.forEach((link, index) => {
      const [from, to] = [pointAt(index / LINK_COUNT), pointAt((index + 1) / LINK_COUNT)];
      const [level, drop] = [distanceAcross(from, to), from[1] - to[1]];
      const pitch = Math.atan2(drop, level) / RADIANS_PER_DEGREE;
      link.set({
        position: from,
        yaw: yawToward(from, to[0], to[2]),
        pitch,
        scale: Math.max(Math.hypot(level, drop) * 1.04, LEAST_LINK_BLOCKS),
      });
    });
  }

  remove(): void {
    this.isRemoved = true;
    for (const link of this.links) link.remove();
  }
}
