// How a server packs the motion of entities. A row is the same for every client, so it is made once and copied.
import type { Vec3 } from '../../core/coordinates';
import { clamp, wrap } from '../../core/math';
import type { Entity } from '../../engine/entities/entity';

/**
 * A short row has the low 16 bits of each coordinate, in 128ths of a block, and a byte for each angle. An exact one has
 * all of the position, with the velocity and the scale.
 */
export const ROW_BYTES = { short: 14, exact: 58 };
/** A short row can be read only by a client that last saw the entity within this many blocks of it. */
export const SHORT_ROW_REACH = 250;
export const MAX_SLOTS = 2 ** 16;

const STEPS_PER_BLOCK = 128;
const STEPS_PER_DEGREE = 256 / 360;
/** A float32 has no more, so this gives a script back the 33.3 that it set. */
const FLOAT_DIGITS = 7;

/** Where each field lies. The first three are in both sorts of row. */
const At = { slot: 0, stamp: 2, flags: 4, position: 5, shortAngles: 11, floats: 29, teleports: 57 };
const Flag = { onGround: 1, isSneaking: 2, isResting: 4, fluidShift: 3, swingsShift: 5 };

/** An entity at one moment. */
export interface MotionState extends Pick<
  Entity,
  'position' | 'yaw' | 'pitch' | 'headYaw' | 'scale' | 'onGround' | 'fluid'
> {
  /** Null in a short row. */
  velocity: Vec3 | null;
  /** The low 16 bits of the time in milliseconds, by the clock of whoever moved it. */
  stamp: number;
  /** It has stopped here, so a silence after this is no delay. */
  isResting: boolean;
  isSneaking: boolean;
  /** These two count round and round. Only a change means anything. */
  swings: number;
  teleports: number;
}

export type RowFacts = Pick<MotionState, 'stamp' | 'isResting' | 'teleports'> & { slot: number };

/** The step from one 16-bit count to another, by the shorter way round. */
export function stepBetween(from: number, to: number): number {
  return ((to - from) << 16) >> 16;
}

function writeHead(row: DataView, { onGround, fluid, player }: Entity, { slot, stamp, isResting }: RowFacts): void {
  const flags =
    (onGround ? Flag.onGround : 0) |
    (player?.isSneaking ? Flag.isSneaking : 0) |
    (isResting ? Flag.isResting : 0) |
    (fluid << Flag.fluidShift) |
    ((player?.swings ?? 0) << Flag.swingsShift);
  row.setUint16(At.slot, slot);
  row.setUint16(At.stamp, stamp);
  row.setUint8(At.flags, flags);
}

export function writeShortRow(row: DataView, entity: Entity, facts: RowFacts): void {
  writeHead(row, entity, facts);
  for (let axis = 0; axis < 3; axis++)
    row.setUint16(At.position + axis * 2, Math.round(entity.position[axis] * STEPS_PER_BLOCK));
  row.setInt8(At.shortAngles, Math.round(entity.yaw * STEPS_PER_DEGREE));
  row.setInt8(At.shortAngles + 1, Math.round(entity.pitch * STEPS_PER_DEGREE));
  row.setInt8(At.shortAngles + 2, Math.round(entity.headYaw * STEPS_PER_DEGREE));
}

export function writeExactRow(row: DataView, entity: Entity, facts: RowFacts): void {
  const { position, velocity, yaw, pitch, headYaw, scale } = entity;
  writeHead(row, entity, facts);
  position.forEach((at, axis) => row.setFloat64(At.position + axis * 8, at));
  [...velocity, yaw, pitch, headYaw, scale].forEach((value, place) =>
    row.setFloat32(At.floats + place * 4, clamp(value, -1e30, 1e30)),
  );
  row.setUint8(At.teleports, facts.teleports);
}

export function* eachRow(rows: Uint8Array | undefined, rowBytes: number): Iterable<[slot: number, row: DataView]> {
  for (let at = 0; rows && at < rows.length; at += rowBytes) {
    const row = new DataView(rows.buffer, rows.byteOffset + at, rowBytes);
    yield [row.getUint16(At.slot), row];
  }
}

function readHead(
  row: DataView,
): Pick<MotionState, 'stamp' | 'onGround' | 'isSneaking' | 'isResting' | 'fluid' | 'swings'> {
  const flags = row.getUint8(At.flags);
  return {
    stamp: row.getUint16(At.stamp),
    onGround: (flags & Flag.onGround) > 0,
    isSneaking: (flags & Flag.isSneaking) > 0,
    isResting: (flags & Flag.isResting) > 0,
    fluid: (flags >> Flag.fluidShift) & 3,
    swings: flags >> Flag.swingsShift,
  };
}

/** Whatever rounds to what it was before keeps that value, which may have come in an exact row. */
export function readShortRow(row: DataView, before: MotionState): MotionState {
  const position = before.position.map((at, axis) => {
    const steps = Math.round(at * STEPS_PER_BLOCK);
    const moved = stepBetween(steps, row.getUint16(At.position + axis * 2));
    return moved === 0 ? at : (steps + moved) / STEPS_PER_BLOCK;
  }) as Vec3;
  const [yaw, pitch, headYaw] = [before.yaw, before.pitch, before.headYaw].map((degrees, place) => {
    const steps = row.getInt8(At.shortAngles + place);
    return wrap(Math.round(degrees * STEPS_PER_DEGREE) - steps, 256) === 0 ? degrees : steps / STEPS_PER_DEGREE;
  });
  const { scale, teleports } = before;
  return { ...readHead(row), position, velocity: null, yaw, pitch, headYaw, scale, teleports };
}

export function readExactRow(row: DataView): MotionState {
  const position = [0, 1, 2].map((axis) => row.getFloat64(At.position + axis * 8)) as Vec3;
  const [east, up, south, yaw, pitch, headYaw, scale] = Array.from({ length: 7 }, (_, place) =>
    Number(row.getFloat32(At.floats + place * 4).toPrecision(FLOAT_DIGITS)),
  );
  const teleports = row.getUint8(At.teleports);
  return { ...readHead(row), position, velocity: [east, up, south], yaw, pitch, headYaw, scale, teleports };
}
