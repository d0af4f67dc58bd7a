import type { Vec3 } from '../../../core/coordinates';
import { clamp, lerp, turnBetween } from '../../../core/math';
import { type MotionState, stepBetween } from '../../../protocol/network/entity-rows';

/** Rows come no more often than this, so an entity that sets off was at rest this long before its first. */
const ROW_MS = 100;
const TICK_MS = 50;
/** The delay covers the worst of this much motion, and this much more. */
const MEMORY_MS = 5000;
const MARGIN_MS = 25;
/** Until there is anything to remember. */
const FIRST_MARGIN_MS = 100;
/** What is remembered from before a rest may be of a time when the entity was far off, and seldom sent. */
const MAX_MARGIN_AFTER_REST_MS = 300;
/** A delay that is wrong by this much has playback run at twice its speed, or at a standstill, were those allowed. */
const EASING_MS = 1500;
const MIN_SPEED = 0.5;
const MAX_SPEED = 3;
const MAX_EXTRAPOLATION_MS = 100;
/** Timestamps that are out by more than this are of another clock. */
const MAX_LAG_MS = 20_000;
const MAX_SAMPLES = 64;

export interface Sample<Extra> {
  state: MotionState;
  /** Whatever else takes effect at that moment. */
  extra: Extra;
  /** Its timestamp, moved by a fixed offset to lie near the local clock. */
  timeMs: number;
}

export type Pose = Pick<MotionState, 'position' | 'yaw' | 'pitch' | 'headYaw' | 'scale'> & { velocity: Vec3 };

/**
 * One entity's jitter buffer. It plays the rows back by their timestamps, late enough that the next has nearly always
 * come. So the delay follows both the jitter and how often this entity is sent.
 */
export class Track<Extra> {
  /** The time that is being shown. */
  playheadMs: number;
  /** The first is the last that the playhead has passed. */
  private samples: Sample<Extra>[];
  /** For each recent row, the least delay at which it would have come in time, and how much motion it brought. */
  private needs: { delayMs: number; spanMs: number }[] = [];
  private delayMs = ROW_MS + FIRST_MARGIN_MS;
  /** What turns a timestamp into a time. It is unknown while the only row is of a rest, which may be of long ago. */
  private offsetMs: number | null;
  /** Blocks a second at the last sample, if it may be taken to go on. */
  private drift: Vec3 = [0, 0, 0];

  constructor(state: MotionState, extra: Extra, nowMs: number) {
    this.samples = [{ state, extra, timeMs: nowMs }];
    this.offsetMs = state.isResting ? null : Math.round(nowMs) - state.stamp;
    this.playheadMs = nowMs - (state.isResting ? 0 : this.delayMs);
  }

  get current(): Sample<Extra> {
    return this.samples[0];
  }

  get latest(): Sample<Extra> {
    return this.samples[this.samples.length - 1];
  }

  get isPlayedOut(): boolean {
    return this.samples.length === 1;
  }

  add(state: MotionState, extra: Extra, nowMs: number): void {
    const { latest } = this;
    if (state.stamp === latest.state.stamp && state.teleports === latest.state.teleports)
      return this.correct({ state, extra, timeMs: latest.timeMs });
    const timeMs = this.timeOf(state.stamp, nowMs);
    const sample = { state, extra, timeMs };
    if (state.teleports !== latest.state.teleports || timeMs <= latest.timeMs) return this.snapTo(sample, nowMs);
    const wasResting = latest.state.isResting;
    const startMs = wasResting ? Math.max(latest.timeMs, timeMs - ROW_MS) : latest.timeMs;
    this.noteNeed(nowMs - startMs, timeMs - startMs, wasResting);
    if (wasResting && this.isPlayedOut) {
      latest.timeMs = startMs;
      this.playheadMs = nowMs - this.delayMs;
    } else if (wasResting && startMs > latest.timeMs) this.samples.push({ ...latest, timeMs: startMs });
    else if (this.playheadMs > latest.timeMs) this.goOnFromHere(timeMs);
    const goesOn = !wasResting && !state.isResting;
    this.drift = goesOn ? velocityBetween(latest, sample) : [0, 0, 0];
    if (this.samples.push(sample) > MAX_SAMPLES) this.playheadMs = this.samples[1].timeMs;
    this.dropPlayed();
  }

  /** Moves the playhead on by about `stepMs`. */
  advance(nowMs: number, stepMs: number): void {
    const lateMs = nowMs - this.delayMs - (this.playheadMs + stepMs);
    const speed = clamp(1 + lateMs / EASING_MS, MIN_SPEED, MAX_SPEED);
    this.playheadMs = Math.min(this.playheadMs + stepMs * speed, this.latest.timeMs + MAX_EXTRAPOLATION_MS);
    this.dropPlayed();
  }

  /** At the playhead. */
  pose(): Pose {
    const [from, to] = this.samples as [Sample<Extra>, Sample<Extra>?];
    const { position, yaw, pitch, headYaw, scale } = from.state;
    const elapsedMs = Math.max(this.playheadMs - from.timeMs, 0);
    if (!to) {
      const isMoving = this.playheadMs < from.timeMs + MAX_EXTRAPOLATION_MS && !from.state.isResting;
      const ahead = position.map((at, axis) => at + (this.drift[axis] * elapsedMs) / 1000) as Vec3;
      const velocity = from.state.velocity ?? (isMoving ? this.drift : [0, 0, 0]);
      return { position: ahead, velocity: [...velocity], yaw, pitch, headYaw, scale };
    }
    const share = elapsedMs / (to.timeMs - from.timeMs);
    const { state } = to;
    return {
      position: position.map((at, axis) => lerp(at, state.position[axis], share)) as Vec3,
      velocity: elapsedMs > 0 ? velocityBetween(from, to) : [...(from.state.velocity ?? [0, 0, 0])],
      yaw: yaw + turnBetween(yaw, state.yaw) * share,
      pitch: pitch + turnBetween(pitch, state.pitch) * share,
      headYaw: headYaw + turnBetween(headYaw, state.headYaw) * share,
      scale: lerp(scale, state.scale, share),
    };
  }

  private timeOf(stamp: number, nowMs: number): number {
    const now = Math.round(nowMs);
    if (this.offsetMs !== null) {
      const lagMs = stepBetween(stamp + this.offsetMs, now);
      if (Math.abs(lagMs) <= MAX_LAG_MS) return now - lagMs;
    }
    this.offsetMs = now - stamp;
    this.needs = [];
    // Its rest began before this row, whenever that was heard of.
    if (this.isPlayedOut) this.latest.timeMs = Math.min(this.latest.timeMs, now - ROW_MS);
    return now;
  }

  private noteNeed(delayMs: number, spanMs: number, wasResting: boolean): void {
    const { needs } = this;
    if (needs.length === 0) needs.push({ delayMs: delayMs + FIRST_MARGIN_MS, spanMs: 0 });
    if (wasResting) for (const need of needs) need.delayMs = Math.min(need.delayMs, delayMs + MAX_MARGIN_AFTER_REST_MS);
    needs.unshift({ delayMs, spanMs: Math.max(spanMs, TICK_MS) });
    let totalMs = 0;
    this.needs = needs.filter((need) => (totalMs += need.spanMs) - need.spanMs < MEMORY_MS);
    this.delayMs = Math.max(...this.needs.map((need) => need.delayMs)) + MARGIN_MS;
  }

  /** Takes more news of the latest moment: that the entity stopped there, or exactly where that is. */
  private correct(sample: Sample<Extra>): void {
    if (this.playheadMs > sample.timeMs && this.drift.some(Boolean)) this.goOnFromHere(sample.timeMs);
    else this.samples.pop();
    this.samples.push(sample);
    if (sample.state.isResting) this.drift = [0, 0, 0];
  }

  /** The playhead has run past the latest sample. The next is reached from what is shown now, so that nothing jumps. */
  private goOnFromHere(nextMs: number): void {
    const state = { ...this.latest.state, position: this.pose().position };
    this.playheadMs = Math.min(this.playheadMs, nextMs - TICK_MS);
    this.samples = [{ state, extra: this.latest.extra, timeMs: this.playheadMs }];
  }

  private snapTo(sample: Sample<Extra>, nowMs: number): void {
    this.samples = [sample];
    this.drift = [0, 0, 0];
    this.playheadMs = Math.min(nowMs - this.delayMs, sample.timeMs);
  }

  private dropPlayed(): void {
    while (this.samples.length > 1 && this.samples[1].timeMs <= this.playheadMs) this.samples.shift();
  }
}

function velocityBetween(from: Sample<unknown>, to: Sample<unknown>): Vec3 {
  const seconds = (to.timeMs - from.timeMs) / 1000;
  return to.state.position.map((at, axis) => (at - from.state.position[axis]) / seconds) as Vec3;
}
