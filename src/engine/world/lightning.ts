// Lightning harms nothing, so it is a pure function of the animation clock, and each viewer works it out.
import { lerp, RADIANS_PER_DEGREE } from '../../core/math';
import { hash2, toUnit } from '../../core/random';

/** Each stretch of this many seconds has at most one strike, whose thunder starts within it too. */
const SLOT_SECONDS = 7;
const LATEST_STRIKE_SECONDS = 3;
/** The share of slots that have a strike, in a full storm. */
const CHANCE = 0.6;
export const STRIKE_RANGE_BLOCKS = [70, 400] as const;
/** Slower than sound really is, since a storm is drawn nearer than it really is. */
const THUNDER_BLOCKS_PER_SECOND = 130;
/** A strike is two strokes: fewer than the three flashes in a second that can bring on a seizure. */
const SECOND_STROKE_SECONDS = 0.22;
const STROKE_DECAY_SECONDS = 0.09;
const STRIKE_SECONDS = 0.8;

export interface Strike {
  /** On the animation clock. */
  atSeconds: number;
  thunderAtSeconds: number;
  /** From the eye, as a yaw in degrees and a distance in blocks. */
  yaw: number;
  range: number;
  /** A whole number that gives the bolt its shape. */
  shape: number;
}

const roll = (slot: number, index: number): number => toUnit(hash2(0x11947, slot, index));

/** The strike of the slot that `seconds` lies in, be it past or to come. `storm` is from 0 to 1. */
export function strikeAround(seconds: number, storm: number): Strike | null {
  const slot = Math.floor(seconds / SLOT_SECONDS);
  if (storm === 0 || roll(slot, 0) >= storm * CHANCE) return null;
  const atSeconds = slot * SLOT_SECONDS + lerp(0.5, LATEST_STRIKE_SECONDS, roll(slot, 1));
  const range = lerp(...STRIKE_RANGE_BLOCKS, roll(slot, 2));
  const thunderAtSeconds = atSeconds + range / THUNDER_BLOCKS_PER_SECOND;
  return { atSeconds, thunderAtSeconds, yaw: roll(slot, 3) * 360 - 180, range, shape: slot & 0xffff };
}

/** Writes where it strikes, as x and z from the eye, at `out[0]` and `out[zIndex]`. */
export function placeStrike({ yaw, range }: Strike, out: Float32Array, zIndex: number): void {
  out[0] = -Math.sin(yaw * RADIANS_PER_DEGREE) * range;
  out[zIndex] = Math.cos(yaw * RADIANS_PER_DEGREE) * range;
}

/** Its light at the eye, from 0 to 1. */
export function flashOf({ atSeconds, range }: Strike, seconds: number): number {
  const age = seconds - atSeconds;
  if (age < 0 || age > STRIKE_SECONDS) return 0;
  const stroke =
    age < SECOND_STROKE_SECONDS
      ? Math.exp(-age / STROKE_DECAY_SECONDS)
      : 0.8 * Math.exp((SECOND_STROKE_SECONDS - age) / (2 * STROKE_DECAY_SECONDS));
  const fading = 1 - (age / STRIKE_SECONDS) ** 4;
  return stroke * fading * Math.sqrt(STRIKE_RANGE_BLOCKS[0] / range);
}
