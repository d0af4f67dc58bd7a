import type { Action } from './bindings';

/** Minecraft allows seven ticks. */
const DOUBLE_TAP_MS = 350;

/** Which actions are on, for each tick to read. A tap that begins and ends between two ticks still counts for one. */
export class HeldActions {
  private readonly held = new Set<Action>();
  private readonly pressedSinceTick = new Set<Action>();
  private readonly lastPressMs = new Map<Action, number>();

  /** Returns whether this press completes a double tap. */
  press(action: Action, atMs: number): boolean {
    this.held.add(action);
    this.pressedSinceTick.add(action);
    const isDoubleTap = atMs - (this.lastPressMs.get(action) ?? -Infinity) <= DOUBLE_TAP_MS;
    this.lastPressMs.set(action, isDoubleTap ? -Infinity : atMs);
    return isDoubleTap;
  }

  release(action: Action): void {
    this.held.delete(action);
  }

  isHeld(action: Action): boolean {
    return this.held.has(action);
  }

  isOn(action: Action): boolean {
    return this.held.has(action) || this.pressedSinceTick.has(action);
  }

  axis(negative: Action, positive: Action): number {
    return Number(this.isOn(positive)) - Number(this.isOn(negative));
  }

  endTick(): void {
    this.pressedSinceTick.clear();
  }
}
