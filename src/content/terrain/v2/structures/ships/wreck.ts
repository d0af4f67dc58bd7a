import type { Vec3 } from '../../../../../core/coordinates';
import { smoothstep } from '../../../../../core/math';
import type { Random } from '../../../../../core/random';
import { FACE_NORMALS } from '../../../../../core/faces';
import { oneOf, slab } from '../drawing/blocks';
import { dropLoose } from '../drawing/finish';
import type { Block, Frame } from '../drawing/frame';
import { lumps, rotated } from '../drawing/geometry';

/** The height of the main deck over the keel. */
const DECK = 6.5;
const CASTLE = 3.5;

/** A ship that lies askew on the sea bed. In its own coordinates the bow is toward +x, and the keel is at y = 0. */
class Wreck {
  private readonly length: number;
  private readonly beam: number;
  /** Its own x, y and z, in the frame. */
  private readonly axes: Vec3[];
  private readonly keel: number;
  private readonly planks: string;
  private readonly stripe: string;
  /** Where along its length the hull is stove in. */
  private readonly breach: number;

  constructor(
    private readonly frame: Frame,
    private readonly random: Random,
  ) {
    this.length = random.between(13, 17);
    this.beam = random.between(4.2, 5.2);
    const [roll, pitch, yaw] = [
      oneOf(random, -1, 1) * random.between(0.12, 0.32),
      random.between(-0.04, 0.13),
      random.between(-0.15, 0.15),
    ];
    this.axes = [
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
    ].map(([x, y, z]) => {
      [y, z] = rotated([y, z], roll);
      [x, y] = rotated([x, y], pitch);
      [x, z] = rotated([x, z], yaw);
      return [x, y, z];
    });
    this.keel = frame.floorAt(0, 0) - 1;
    this.planks = oneOf(random, 'spruce_planks', 'spruce_planks', 'oak_planks');
    this.stripe = oneOf(random, 'dark_oak_planks', 'red_terracotta', 'cyan_terracotta', 'yellow_terracotta');
    this.breach = random.between(-0.15, 0.5) * this.length;
  }

  draw(): void {
    const { frame, random, length } = this;
    this.drawHull();
    const top = frame.plan.place.height - this.keel;
    this.mast(0, top, true);
    this.mast(length * 0.55, top * 0.8, random.next() < 0.6);
    if (length > 14.5) this.mast(-length * 0.6, top * 0.8, random.next() < 0.5);
    this.spar([length - 3, DECK + 1, 0], [length + 6, DECK + 5, 0], 'dark_oak_wood');
    this.spar([-length - 0.5, 1, 0], [-length - 0.5, DECK + CASTLE + 2, 0], 'dark_oak_wood');
    dropLoose(frame.plan);
    for (const x of [-length - 0.5, length + 6]) this.standOnTop(x, x < 0 ? DECK + CASTLE + 2 : DECK + 5, 'lantern');
    this.standOnTop(0, top, 'lantern');
    this.stow(-length * 0.75, DECK + 1.5, 'chest[facing=east]');
    this.stow(-length * 0.65, DECK + 1.5, 'lantern');
    this.stow(this.breach, 4, 'sea_lantern');
    this.stow(-length * 0.3, 4, 'chest[facing=east]');
    this.strewPlanks();
  }

  private toFrame(point: Vec3): Vec3 {
    const [x, y, z] = [0, 1, 2].map((axis) =>
      Math.round(point.reduce((sum, at, own) => sum + at * this.axes[own][axis], 0)),
    );
    return [x, y + this.keel, z];
  }

  private toShip(x: number, y: number, z: number): number[] {
    return this.axes.map((axis) => x * axis[0] + (y - this.keel) * axis[1] + z * axis[2]);
  }

  /** The top of the planking, which rises to the bow, and in a step to the stern castle. */
  private sheerAt(x: number): number {
    return DECK + (x < -this.length * 0.5 ? CASTLE : 2 * smoothstep(0.3, 1, x / this.length));
  }

  /** Whether a point is within the hull's sides, were they to go on up. */
  private isInboard([x, y, z]: number[]): boolean {
    // The stem rakes forward.
    const along = x / (this.length * (x > 0 ? 0.75 + (0.25 * Math.min(y, DECK + 2)) / DECK : 1));
    const fullness = along > 0 ? 1 - along * along * along : 1 - 0.4 * along * along;
    return (
      y >= 0 &&
      Math.abs(along) <= 1 &&
      Math.abs(z) <= 0.6 + (this.beam - 0.6) * fullness * Math.sqrt(Math.min(y / 4.5, 1))
    );
  }

  private drawHull(): void {
    const { frame } = this;
    for (let x = -20; x <= 21; x++) {
      for (let z = -11; z <= 11; z++) {
        for (let y = frame.floorAt(x, z) - 1; y < this.keel + 16; y++) {
          const point = this.toShip(x, y, z);
          if (!this.isInboard(point) || point[1] > this.sheerAt(point[0]) + 1) continue;
          const beside = FACE_NORMALS.map(([east, up, south]) => this.toShip(x + east, y + up, z + south));
          const block = this.timberAt(x, point, beside);
          if (block !== '' && (block !== 'air' || y >= frame.floorAt(x, z))) frame.set(x, y, z, block);
        }
      }
    }
  }

  private timberAt(station: number, point: number[], beside: number[][]): string {
    const [x, y, z] = point;
    const isSide = beside.some((other) => !this.isInboard(other));
    const isRib = station % 3 === 0;
    const rot =
      lumps(this.frame.plan.place.seed, 3.5, x / 1.6, y, z) + 0.55 * smoothstep(6, 1, Math.abs(x - this.breach));
    const isGone = rot > 0.78 && y > 1.5;
    if (isSide && isRib && isGone) return 'dark_oak_wood';
    if (isGone) return '';
    if (y > this.sheerAt(x)) return !isSide ? '' : isRib ? 'dark_oak_planks' : 'dark_oak_fence';
    if (isSide) {
      if (y > DECK + 0.8 && y < DECK + 2 && x < -this.length * 0.6 && (station + Math.round(z)) & 1)
        return 'orange_stained_glass';
      return y < 2.5 || isRib ? 'dark_oak_planks' : Math.abs(y - DECK + 1) < 0.5 ? this.stripe : this.planks;
    }
    const isDeck = beside.some((other) => other[1] > this.sheerAt(other[0]) || (y <= DECK && other[1] > DECK && x < 0));
    const isDoorway = y > DECK && y < DECK + CASTLE - 1 && Math.abs(z) < 1 && x < 0;
    return isDeck && !isDoorway ? 'oak_planks' : 'air';
  }

  /** A line of blocks that touch face to face. */
  private spar(from: Vec3, to: Vec3, block: Block): void {
    const [start, end] = [this.toFrame(from), this.toFrame(to)];
    const at: Vec3 = [...start];
    const doneOn = (axis: number): number =>
      at[axis] === end[axis] ? 2 : (Math.abs(at[axis] - start[axis]) + 0.5) / Math.abs(end[axis] - start[axis]);
    for (;;) {
      this.frame.set(...at, block);
      const done = [0, 1, 2].map(doneOn);
      const axis = done.indexOf(Math.min(...done));
      if (done[axis] === 2) return;
      at[axis] += Math.sign(end[axis] - at[axis]);
    }
  }

  /** With its yards and what is left of its sails, or as a stump beside the rest of it. */
  private mast(x: number, top: number, isStanding: boolean): void {
    const { frame, random } = this;
    if (!isStanding) {
      this.spar([x, 0, 0], [x, this.sheerAt(x) + 3, 0], 'spruce_log');
      return this.spar([x, this.sheerAt(x) + 1, 0], [x + random.between(-5, 5), 3, -11], 'spruce_wood');
    }
    const lowest = this.sheerAt(x) + 3;
    const yards = top - lowest > 10 ? [top - 2, (top + lowest) / 2 - 1] : [top - 2];
    yards.forEach((yard, index) => {
      const [half, foot] = [3.5 + 2 * index + Number(yards.length === 1), (yards.at(index + 1) ?? lowest - 1.5) + 1.5];
      for (let z = -half; z <= half; z += 0.5) {
        const hem = foot + (yard - foot) * smoothstep(0.45, 1, lumps(frame.plan.place.seed + index, 1.8, x, 0, z));
        for (let y = yard - 0.5; y > hem; y -= 0.5)
          frame.add(...this.toFrame([x + 1, y, z]), ['white_wool', 'white_wool', 'white_wool', 'light_gray_wool']);
      }
      this.spar([x + 1, yard, -half - 1], [x + 1, yard, half + 1], 'dark_oak_planks');
      this.spar([x, yard, 0], [x + 1, yard, 0], 'dark_oak_planks');
    });
    this.spar([x, 0, 0], [x, top, 0], 'spruce_log');
  }

  private standOnTop(x: number, y: number, block: string): void {
    const [east, up, south] = this.toFrame([x, y, 0]);
    this.frame.set(east, up + 1, south, block);
  }

  /** Lets something fall from a place on the middle line, to whatever is under it. */
  private stow(x: number, y: number, block: string): void {
    const { frame } = this;
    const [east, from, south] = this.toFrame([x, y, 0]);
    let floor = Math.max(from, frame.floorAt(east, south));
    while (floor > frame.floorAt(east, south) && !frame.has(east, floor - 1, south)) floor--;
    frame.set(east, floor, south, block);
  }

  private strewPlanks(): void {
    const { frame, random } = this;
    for (let piece = 0; piece < 9; piece++) {
      const [x, z] = [random.integer(-14, 12), oneOf(random, -1, 1) * random.integer(11, 14)];
      for (let along = random.integer(0, 2); along >= 0; along--)
        frame.add(x + along, frame.floorAt(x + along, z), z, slab(this.planks));
    }
  }
}

export function wreck(frame: Frame, random: Random): void {
  new Wreck(frame.at(0, 0, 0, 0, random.next() < 0.5), random).draw();
}
