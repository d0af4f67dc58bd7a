import type { Vec3 } from '../../../api/common';
import { clamp, RADIANS_PER_DEGREE, turnBetween } from '../../../core/math';
import type { Cell, Ground } from '../ground';
import { cellUnder, holdsFish, isDeep, type Mover, moveFrom, SIDES, stepFrom, topOf } from './steps';

/** In blocks a second, each second. */
const GRAVITY = 26;
const ACCELERATION = 7;
const MAX_FALL_SPEED = 40;
/** A lower step is walked up or down, and a higher one hopped. */
const LOW_STEP = 0.3;
const HOP_CLEARANCE = 0.12;
/** In blocks a second: up or down a low step, to the surface of water, or to the depth that a fish wants. */
const RISE_SPEED = 1.6;
/** The share of its height that a swimming walker has under water. */
const DRAUGHT = 0.55;
/** In degrees a second, at a standstill and for each block a second that it means to go. */
const TURN_RATE = 110;
const TURN_RATE_PER_PACE = 70;
/** The share of an angle that it would turn in a second, were it to keep up its first speed. */
const TURN_EAGERNESS = 6;
/** It fits through a gate, and so a horse's nose may overlap a wall. */
const MAX_RADIUS = 0.42;
const STUCK_SECONDS = 1.2;
/** The share of a shove that it would give way by in a second. Giving way at once would make a crowd shake. */
const SHOVE_EAGERNESS = 10;
/** In blocks a second, unless it is going faster anyway. */
const MAX_SHOVE_SPEED = 1;
/** Of a step straight into another creature, the shares that go on into it, and aside. */
const [PRESSING, SIDESTEP] = [0.3, 0.7];
/** A shove of fewer blocks does not move it, so that a full pen comes to rest. */
const LEAST_SHOVE = 0.03;
/** How close it must come to a point of its way, to the last one, and to any while another creature is in its way. */
const [PASSING_BLOCKS, ARRIVING_BLOCKS, JOSTLED_BLOCKS] = [0.4, 0.2, 0.9];

export function yawToward(from: Vec3, x: number, z: number): number {
  return Math.atan2(from[0] - x, z - from[2]) / RADIANS_PER_DEGREE;
}

/** Follows a way over the ground: it turns, speeds up, hops, falls and floats. It never takes a step that `stepFrom` forbids. */
export class Body {
  /** Null while the ground under it is not known. */
  cell: Cell | null = null;
  /** In blocks a second, the way that it faces. */
  speed = 0;
  /** The points still to make for, and how fast. */
  way: [x: number, z: number][] = [];
  pace = 0;
  /** With no way to go, it turns to this yaw. */
  facing: number | null = null;
  /** The height that a fish tries to keep. */
  swimY: number;
  private readonly radius: number;
  /** The height that its feet come to rest at. */
  private level: number;
  private fallSpeed = 0;
  private stuckSeconds = 0;
  private revision = -1;
  private shoveEast = 0;
  private shoveSouth = 0;

  constructor(
    private readonly ground: Ground,
    private readonly mover: Mover,
    width: number,
    readonly position: Vec3,
    public yaw: number,
  ) {
    this.radius = Math.min(width / 2, MAX_RADIUS);
    this.level = this.swimY = position[1];
  }

  placeAt(position: Vec3): void {
    for (let axis = 0; axis < 3; axis++) this.position[axis] = position[axis];
    this.level = this.swimY = position[1];
    this.cell = null;
    this.way = [];
  }

  /** It gives way as it next advances, as far as the ground lets it. */
  shove(east: number, south: number): void {
    this.shoveEast += east;
    this.shoveSouth += south;
  }

  advance(seconds: number): void {
    if (!this.cell || this.revision !== this.ground.revision) this.findFooting();
    const { cell } = this;
    if (cell) {
      this.steer(seconds);
      if (this.speed > 0 || this.shoveBlocks > LEAST_SHOVE) this.moveOn(cell, seconds);
      this.moveVertically(seconds);
    }
    this.shoveEast = this.shoveSouth = 0;
  }

  /** Finds its cell afresh. If a block has been put where it stands, it steps aside, or else climbs on top. */
  findFooting(): void {
    const { ground, position } = this;
    const [x, z] = [position[0], position[2]];
    const y = Math.max(position[1], this.level);
    this.revision = ground.revision;
    let cell = cellUnder(ground, x, y, z);
    if (!cell && ground.isKnown(Math.floor(x), Math.floor(z))) {
      const gapTo = (other: Cell): number => Math.hypot(other.x + 0.5 - x, other.z + 0.5 - z);
      const beside = SIDES.flatMap(([east, south]) => cellUnder(ground, x + east, y, z + south) ?? [])
        .filter((other) => !other.isShunned && y - topOf(other) < 1.2)
        .sort((a, b) => gapTo(a) - gapTo(b));
      cell = beside.at(0) ?? ground.at(Math.floor(x), Math.floor(z)).findLast((other) => other.y > y) ?? null;
      if (cell) this.placeAt([cell.x + 0.5, cell.y, cell.z + 0.5]);
    }
    if (cell?.y !== this.cell?.y || cell?.depth !== this.cell?.depth) this.level = cell ? this.levelOf(cell) : y;
    this.cell = cell;
  }

  private get shoveBlocks(): number {
    return Math.sqrt(this.shoveEast ** 2 + this.shoveSouth ** 2);
  }

  private get isFishIn(): boolean {
    return this.mover.moves === 'swims' && this.cell !== null && holdsFish(this.cell);
  }

  private levelOf(cell: Cell): number {
    const { moves, height } = this.mover;
    if (moves === 'swims') return cell.y + (holdsFish(cell) ? 0.1 : 0);
    return isDeep(cell) ? Math.max(topOf(cell) - height * DRAUGHT, cell.y) : cell.y;
  }

  private steer(seconds: number): void {
    const { position, way } = this;
    let gap = 0;
    while (way.length > 0) {
      gap = Math.sqrt((way[0][0] - position[0]) ** 2 + (way[0][1] - position[2]) ** 2);
      if (gap > (this.shoveBlocks > 0 ? JOSTLED_BLOCKS : way.length > 1 ? PASSING_BLOCKS : ARRIVING_BLOCKS)) break;
      way.shift();
    }
    const wantedYaw = way.length > 0 ? yawToward(position, way[0][0], way[0][1]) : this.facing;
    const turn = wantedYaw === null ? 0 : turnBetween(this.yaw, wantedYaw);
    const most = (TURN_RATE + (way.length > 0 ? this.pace * TURN_RATE_PER_PACE : 0)) * seconds;
    this.yaw += clamp(turn * Math.min(TURN_EAGERNESS * seconds, 1), -most, most);
    if (Math.abs(turn) < 3) this.facing = null;
    // It slows for a sharp turn, and so cannot circle a point for ever.
    const straightness = Math.max(Math.cos(turn * RADIANS_PER_DEGREE), 0) ** 2;
    const wanted = way.length === 0 ? 0 : Math.min(this.pace, way.length > 1 ? Infinity : gap * 3 + 0.3) * straightness;
    const change = ACCELERATION * Math.max(this.pace / 2, 0.5) * seconds;
    this.speed += clamp(wanted - this.speed, -change, change);
  }

  private moveOn(from: Cell, seconds: number): void {
    const { position, radius } = this;
    const [east, south] = [-Math.sin(this.yaw * RADIANS_PER_DEGREE), Math.cos(this.yaw * RADIANS_PER_DEGREE)];
    // Less than a cell, so that it skips none.
    const length = Math.min(this.speed * seconds, 0.5);
    const [startX, startZ] = [position[0], position[2]];
    const [stepEast, stepSouth] = this.jostled(east * length, south * length, seconds);
    const cell = (this.cell = this.slide(this.slide(from, 0, stepEast), 2, stepSouth));

    // It stands on the highest thing under it, from its tail to a little ahead of it.
    const ahead = this.way.length > 0 ? Math.min(radius + this.speed * 0.12, 0.48) : radius;
    this.level = Math.max(
      this.levelOf(cell),
      this.levelToward(cell, east * ahead, south * ahead),
      this.levelToward(cell, -east * radius * 0.7, -south * radius * 0.7),
    );
    const isHeldUp = Math.abs(position[0] - startX) + Math.abs(position[2] - startZ) < length * 0.3;
    this.stuckSeconds = isHeldUp ? this.stuckSeconds + seconds : 0;
    if (this.stuckSeconds < STUCK_SECONDS) return;
    this.stuckSeconds = 0;
    this.way = [];
  }

  /** What becomes of a step among other creatures. One that leads into another turns aside, and so goes round it. */
  private jostled(east: number, south: number, seconds: number): [east: number, south: number] {
    const { shoveBlocks } = this;
    if (shoveBlocks === 0) return [east, south];
    const [outEast, outSouth] = [this.shoveEast / shoveBlocks, this.shoveSouth / shoveBlocks];
    let out = east * outEast + south * outSouth;
    let aside = south * outEast - east * outSouth;
    const length = Math.sqrt(out ** 2 + aside ** 2);
    if (out < 0) [out, aside] = [out * PRESSING, (aside < 0 ? -1 : 1) * Math.max(Math.abs(aside), length * SIDESTEP)];
    out += shoveBlocks * Math.min(SHOVE_EAGERNESS * seconds, 1);
    const most = clamp(MAX_SHOVE_SPEED * seconds, length, 0.5);
    const share = Math.min(most / Math.sqrt(out ** 2 + aside ** 2), 1);
    return [(out * outEast - aside * outSouth) * share, (out * outSouth + aside * outEast) * share];
  }

  /** Moves along x or z unless something stops it, and returns the cell that it is then in. */
  private slide(cell: Cell, axis: 0 | 2, distance: number): Cell {
    const { position } = this;
    const [sign, own] = [Math.sign(distance), axis === 0 ? cell.x : cell.z];
    const moved = position[axis] + distance;
    if (Math.floor(moved + sign * this.radius) !== own && sign * (moved - own - 0.5) > 0) {
      const next = stepFrom(this.ground, this.mover, cell, axis === 0 ? sign : 0, axis === 0 ? 0 : sign);
      if (!next) return cell;
      if (Math.floor(moved) !== own) {
        // It waits until it has hopped or risen far enough, or has fallen.
        const isLevel =
          this.levelOf(next) - position[1] < (this.isFishIn ? 0.1 : LOW_STEP) && position[1] < next.y + next.headroom;
        if (isLevel) position[axis] = moved;
        return isLevel ? next : cell;
      }
    }
    position[axis] = moved;
    return cell;
  }

  /** Of the highest cell on the way to a point close by, of those that it could step to. */
  private levelToward(cell: Cell, offsetX: number, offsetZ: number): number {
    const { ground, mover, position } = this;
    const east = Math.floor(position[0] + offsetX) - cell.x;
    const south = Math.floor(position[2] + offsetZ) - cell.z;
    let level = -Infinity;
    for (let side = east && south ? 0 : 1; side < 2; side++) {
      const other = moveFrom(ground, mover, cell, side === 0 || !south ? east : 0, side === 0 ? 0 : south);
      if (other) level = Math.max(level, this.levelOf(other));
    }
    return level;
  }

  private moveVertically(seconds: number): void {
    const { position, mover, level } = this;
    const cell = this.cell as Cell;
    const { isFishIn } = this;
    const rest = isFishIn ? Math.max(Math.min(this.swimY, topOf(cell) - mover.height - 0.15), level) : level;
    const rise = rest - position[1];
    const isAfloat = isDeep(cell) && position[1] < topOf(cell) && (isFishIn || rest < topOf(cell));
    if (isAfloat || (this.fallSpeed === 0 && Math.abs(rise) <= LOW_STEP)) {
      const most = RISE_SPEED * seconds * (isFishIn && position[1] >= level ? Math.min(Math.abs(rise), 0.5) + 0.05 : 1);
      position[1] = Math.abs(rise) <= most ? rest : position[1] + Math.sign(rise) * most;
      this.fallSpeed = 0;
      return;
    }
    if (rise > 0 && this.fallSpeed >= 0) this.fallSpeed = -Math.sqrt(2 * GRAVITY * (rise + HOP_CLEARANCE));
    const before = this.fallSpeed;
    this.fallSpeed = Math.min(before + GRAVITY * seconds, MAX_FALL_SPEED) || Number.MIN_VALUE;
    position[1] -= ((before + this.fallSpeed) / 2) * seconds;
    if (this.fallSpeed < 0 || position[1] > rest) return;
    position[1] = rest;
    this.fallSpeed = 0;
  }
}
