import { type Action, actionFor, type Bindings, type Controlled } from './bindings';
import { SpikeFilter } from './spike-filter';

const DEGREES_PER_PIXEL = 0.12;
/** A wheel's notch is more than this on every system. A touchpad sends many small steps, which add up to it. */
const WHEEL_PIXELS_PER_SLOT = 40;

/** Turns key and mouse events into actions while the game is being played. */
export class KeyboardAndMouse {
  private readonly down = new Map<string, Action>();
  private readonly spikes = new SpikeFilter();
  private wheelPixels = 0;
  private isPlaying = false;

  constructor(
    private readonly game: Controlled,
    private readonly bindings: Bindings,
    signal: AbortSignal,
  ) {
    const listen = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ): void => window.addEventListener(type, listener, { signal, passive: false });
    listen('keydown', (event) => this.onKeyDown(event));
    listen('keyup', (event) => this.release(event.code, event.timeStamp));
    listen('mousedown', (event) => this.isPlaying && this.press(`Mouse${event.button}`, event));
    listen('mouseup', (event) => this.release(`Mouse${event.button}`, event.timeStamp));
    listen('mousemove', (event) => this.onMouseMove(event));
    listen('wheel', (event) => this.onWheel(event));
    listen('contextmenu', (event) => this.isPlaying && event.preventDefault());
    // The key-up of a key that is held while focus leaves goes elsewhere.
    listen('blur', (event) => this.releaseAll(event.timeStamp));
  }

  setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    if (!isPlaying) this.releaseAll(performance.now());
  }

  private onKeyDown(event: KeyboardEvent): void {
    // In a menu, only the function keys are still the game's: F5 must not reload the page there either.
    if (this.isPlaying || /^F\d+$/.test(event.code)) this.press(event.code, event);
  }

  private press(code: string, event: Event): void {
    const action = actionFor(this.bindings, code);
    if (!action) return;
    event.preventDefault();
    if (this.down.has(code)) return;
    this.down.set(code, action);
    this.game.press(action, event.timeStamp);
  }

  private release(code: string, atMs: number): void {
    const action = this.down.get(code);
    this.down.delete(code);
    if (action && ![...this.down.values()].includes(action)) this.game.release(action, atMs);
  }

  private releaseAll(atMs: number): void {
    for (const code of [...this.down.keys()]) this.release(code, atMs);
  }

  private onMouseMove({ movementX, movementY }: MouseEvent): void {
    if (!this.isPlaying || !document.pointerLockElement || !this.spikes.accepts(movementX, movementY)) return;
    this.game.turn(movementX * DEGREES_PER_PIXEL, movementY * DEGREES_PER_PIXEL);
  }

  private onWheel(event: WheelEvent): void {
    if (!this.isPlaying) return;
    event.preventDefault();
    // With Shift held, as when sneaking, some systems turn the wheel sideways.
    const delta = event.deltaY || event.deltaX;
    this.wheelPixels += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? delta : delta * WHEEL_PIXELS_PER_SLOT;
    if (Math.abs(this.wheelPixels) < WHEEL_PIXELS_PER_SLOT) return;
    this.game.scroll(Math.sign(this.wheelPixels));
    this.wheelPixels = 0;
  }
}
