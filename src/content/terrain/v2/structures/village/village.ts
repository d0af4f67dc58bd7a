import { lengthAcross } from '../../../../../core/coordinates';
import { clamp } from '../../../../../core/math';
import type { Random } from '../../../../../core/random';
import { leaves, oneOf } from '../drawing/blocks';
import { holds } from '../drawing/blueprint';
import type { Frame } from '../drawing/frame';
import { rotated } from '../drawing/geometry';
import { lampPost } from '../drawing/shapes';
import { VILLAGE } from '../siting/designs';
import { turned } from '../siting/place';
import { adobe } from './adobe';
import { field, pen } from './farms';
import { green, GREEN_RADIUS, stall } from './green';
import { plantTree } from './greenery';
import { house } from './house';
import { church, minaret, windmill } from './landmarks';
import { layLane, surfacePaths, traceLane } from './lanes';
import { type Building, Lots, type Station } from './lots';
import { type Style, styleOf } from './styles';
import { turnsToward } from './waterside';

const LAMP_SPACING = 13;
/** The room that is left beside and behind a lot. */
const GARDEN = 2;

/** Lays out one village: its green, its landmark, its lanes, and then whatever fits beside those. */
class Village {
  private readonly lots: Lots;
  private readonly style: Style;
  private readonly lanes: Station[][] = [];

  constructor(
    private readonly frame: Frame,
    private readonly random: Random,
  ) {
    this.lots = new Lots(frame);
    this.style = styleOf(frame.plan.place, random);
  }

  draw(): void {
    const { lots, style, random } = this;
    green(lots, style, random);
    this.raiseLandmark();
    this.layLanes();
    const inward = [
      ...this.rim(),
      ...this.lanes.flat().sort((a, b) => lengthAcross(a.x, a.z) - lengthAcross(b.x, b.z)),
    ];
    const outward = inward.filter(({ x, z }) => lengthAcross(x, z) > 28).reverse();
    const count = random.integer(9, 18);
    const dwelling = (index: number): Building =>
      (style.isArid ? adobe : house)(style.materials(), Math.max(1 - index / 8, 0) * random.between(0.5, 1), random);
    this.settle(() => pen(style, random), [...outward, ...inward]);
    for (let index = 0; index < 6; index++) this.settle(() => dwelling(index), inward);
    this.sow(2);
    for (let index = 6; index < count; index++) this.settle(() => dwelling(index), inward);
    for (let index = 0; index < 2; index++) this.settle(() => stall(style), inward.slice(0, 90));
    this.sow(random.integer(3, 5));
    this.lightLanes();
    surfacePaths(lots, style);
    this.plant();
  }

  private get greenElevation(): number {
    return this.frame.origin[1] - 0.5;
  }

  private raiseLandmark(): void {
    const { frame, lots, style, random } = this;
    const { place } = frame.plan;
    const back = VILLAGE.back ?? 0;
    const rise = place.top[1] - place.height - place.y;
    const draw = style.isArid ? minaret : random.next() < 0.58 ? church : windmill;
    const doorway = draw(lots, frame.at(0, rise, -back), style.materials(), random);
    const [start, end] = [-GREEN_RADIUS, 6 - back];
    for (let z = start; z >= end; z--) {
      for (const x of [-1, 0, 1]) {
        const pillar = frame.pillar(x, z);
        pillar.isFixed = false;
        pillar.ease(this.greenElevation + (rise * (z - start)) / (end - start), 1);
        lots.pave(frame, x, z);
      }
    }
    for (const z of [1, 2]) lots.pave(doorway, 0, z);
  }

  private layLanes(): void {
    const { lots, style, random, lanes } = this;
    const lay = (start: Station): void => {
      const lane = traceLane(lots, start, style, random);
      layLane(lots, lane);
      lanes.push(lane);
    };
    for (const angle of oneOf(random, [-1.75, 0, 1.75], [-1.9, -0.6, 0.6, 1.9])) {
      const heading = rotated([0, 1], angle + random.between(-0.2, 0.2));
      lay({ x: heading[0] * GREEN_RADIUS, z: heading[1] * GREEN_RADIUS, heading, elevation: this.greenElevation });
    }
    // The outer two send a branch each round behind the landmark.
    for (const [lane, angle] of [
      [lanes[0], -1.2],
      [lanes[lanes.length - 1], 1.2],
    ] as const) {
      const fork = lane.at(random.integer(17, 24));
      if (fork) lay({ ...fork, heading: rotated(fork.heading, angle) });
    }
  }

  /** The path round the green, as a lane. */
  private rim(): Station[] {
    return Array.from({ length: 40 }, (_, index) => {
      const [x, z] = rotated([0, GREEN_RADIUS - 1], (index - 20) * 0.157);
      return { x, z, heading: rotated([1, 0], (index - 20) * 0.157), elevation: this.greenElevation };
    });
  }

  /** Builds beside the first station that has room, on the most level ground that there is. */
  private settle(design: () => Building, stations: Station[]): void {
    const { frame, lots } = this;
    for (const allowed of [3, 7]) {
      const building = design();
      const { half, depth } = building;
      for (const { x, z, heading, elevation } of stations) {
        for (let side = 1; side >= -1; side -= 2) {
          const turns = turnsToward([heading[1] * side, -heading[0] * side]);
          const [backX, backZ] = turned(0, -1, turns);
          for (let gap = 3; gap <= 7; gap += 2) {
            const east = Math.round(x) + backX * gap;
            const south = Math.round(z) + backZ * gap;
            if (!lots.isFree(frame, east, south) || !lots.isFree(frame, east + backX * depth, south + backZ * depth))
              continue;
            const lot = frame.at(east, Math.floor(elevation) + 1 - frame.origin[1], south, turns);
            if (!lots.fits(lot, -half, -depth, half, 0, allowed)) continue;
            lot.level(-half, -depth, half, 0, 5);
            lot.later(-half, -depth, half, 1, (random) => building.draw(lot, random));
            this.joinToLane(building.doorway(lot));
            lots.take(lot, -half - GARDEN, -depth - GARDEN, half + GARDEN, 0);
            return;
          }
        }
      }
    }
  }

  /** Paves a way straight out from a door, as far as a path. */
  private joinToLane(doorway: Frame): void {
    const { lots } = this;
    let length = 1;
    while (length < 14 && lots.isFree(doorway, 0, length)) length++;
    const level = doorway.origin[1] - 0.5;
    const end = doorway.pillar(0, length).elevation;
    for (let z = 1; z < length; z++) {
      doorway.pillar(0, z).ease(clamp(level, end - (length - z), end + (length - z)), 1);
      lots.pave(doorway, 0, z);
    }
  }

  private sow(count: number): void {
    const { frame, lots, random } = this;
    for (let tried = 0, sown = 0; sown < count && tried < 300; tried++) {
      const isLarge = tried < 120;
      const [half, depth] = [
        isLarge ? oneOf(random, 9, 12) : oneOf(random, 6, 9),
        random.integer(5, 7) + 2 * Number(isLarge),
      ];
      const [x, z] = random.direction().map((along) => Math.round(along * random.between(32, 54)));
      const plot = frame.at(x, frame.pillarNear(x, z).ground + 1 - frame.origin[1], z, random.integer(0, 3));
      if (!lots.fits(plot, -half - 1, -depth - 1, half + 1, depth + 1, 3 + tried / 100)) continue;
      lots.take(plot, -half - 1, -depth - 1, half + 1, depth + 1);
      const crops = plot.areaOf(-half, -depth, half, depth);
      frame.plan.grade(plot.areaOf(-half - 1, -depth - 1, half + 1, depth + 1), (pillar) => {
        pillar.ease(plot.origin[1] - 0.5, holds(crops, pillar.x, pillar.z) ? 0.55 : 0.25);
        pillar.isFixed = true;
      });
      plot.later(-half, -depth, half, depth, (own) => field(plot, half, depth, this.style, own));
      sown++;
    }
  }

  private lightLanes(): void {
    const { frame, lots, style } = this;
    for (const lane of this.lanes) {
      for (let index = 5, side = 1; index < lane.length; index++) {
        const { x, z, heading } = lane[index];
        const toward = [heading[1] * side, -heading[0] * side];
        const [east, south] = [Math.round(x - toward[0] * 2.5), Math.round(z - toward[1] * 2.5)];
        side = -side;
        if (!lots.isFree(frame, east, south) || frame.pillar(east, south).isWet) continue;
        lampPost(frame.at(east, frame.floorAt(east, south), south, turnsToward(toward)), style.stone.trim, style.wood);
        lots.take(frame, east, south, east, south);
        index += LAMP_SPACING - 1;
      }
    }
  }

  /** Trees, bushes and stores in the gaps. */
  private plant(): void {
    const { frame, lots, style, random } = this;
    const reach = frame.plan.place.clearing - 3;
    for (let tried = 0; tried < 190; tried++) {
      const [x, z] = [random.integer(-reach, reach), random.integer(-reach, reach)];
      const room = tried < 110 ? 2 : 1;
      if (lengthAcross(x, z) > reach || !lots.isFree(frame, x, z)) continue;
      const spot = frame.at(x, frame.floorAt(x, z), z);
      if (!lots.fits(spot, -room, -room, room, room, 1)) continue;
      lots.take(spot, -2 * room, -2 * room, 2 * room, 2 * room);
      if (room > 1) plantTree(spot, oneOf(random, ...style.trees));
      else if (!style.isArid || random.next() < 0.3) {
        const block =
          lengthAcross(x, z) > 40
            ? leaves('oak')
            : oneOf(random, leaves('oak'), leaves('birch'), 'hay_block', `${style.wood}_log[axis=x]`);
        for (const [east, y, south] of [
          [0, 0, 0],
          [1, 0, 0],
          [0, 0, 1],
          [0, 1, 0],
        ])
          spot.add(east, spot.floorAt(east, south) + y, south, block);
      }
    }
  }
}

export function village(frame: Frame, random: Random): void {
  new Village(frame, random).draw();
}
