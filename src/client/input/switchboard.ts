import { type Action, actionFor, type Bindings, type Controlled } from './bindings';

/** Every device's buttons come here, and go on to the game as actions, or to a settings screen that is waiting for one. */
export class Switchboard {
  game: Controlled | null = null;
  isPlaying = false;
  /** Takes the next button in place of the game or the menus. */
  onNextCode: ((code: string) => void) | null = null;
  private readonly down = new Map<string, Action>();

  constructor(private readonly bindings: () => Bindings) {}

  /** The game, while it is being played. */
  get playing(): Controlled | null {
    return this.isPlaying ? this.game : null;
  }

  actionFor(code: string): Action | undefined {
    return actionFor(this.bindings(), code);
  }

  /** Returns whether a settings screen took it. */
  offer(code: string): boolean {
    const taker = this.onNextCode;
    this.onNextCode = null;
    taker?.(code);
    return taker !== null;
  }

  /** Returns whether the button does anything. */
  press(code: string, atMs: number, action = this.actionFor(code)): boolean {
    if (!action || !this.game) return false;
    if (this.down.has(code)) return true;
    this.down.set(code, action);
    this.game.press(action, atMs);
    return true;
  }

  release(code: string, atMs: number): void {
    const action = this.down.get(code);
    this.down.delete(code);
    if (action && ![...this.down.values()].includes(action)) this.game?.release(action, atMs);
  }

  tap(code: string, atMs: number, action = this.actionFor(code)): void {
    this.press(code, atMs, action);
    this.release(code, atMs);
  }

  releaseAll(atMs: number): void {
    for (const code of [...this.down.keys()]) this.release(code, atMs);
    this.game?.steer(0, 0);
  }
}
