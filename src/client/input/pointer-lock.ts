import type { Devices } from './devices';

/** Once the page has had the mouse, a refusal is a passing one, as for a second after Esc. */
let hasEverLocked = false;

/**
 * Holds the mouse for an element, and says when it has it and when it has lost it. Where the mouse cannot be locked, as
 * on an iPad or in a sandboxed frame, it counts as held all the same, and looks by dragging.
 */
export class PointerLock {
  /** The browser grants and gives up the lock some time after it is asked to, when the wish may have changed. */
  private isWanted = false;
  private isAsking = false;
  private isReleasing = false;
  private wasAskedByPlayer = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly devices: Devices,
    private readonly onChange: (isHeld: boolean) => void,
    signal: AbortSignal,
  ) {
    document.addEventListener('pointerlockchange', () => this.onLockChange(), { signal });
    // A browser whose request returns no promise tells of a refusal only by this.
    document.addEventListener('pointerlockerror', () => this.isAsking || this.onRefusal(), { signal });
    // Under the lock a tap is also a click on the element, which would break what the tap placed. Play goes on without it.
    const stop = devices.subscribe(() => devices.value.kind === 'touch' && this.release());
    signal.addEventListener('abort', stop);
  }

  get isLocked(): boolean {
    return document.pointerLockElement === this.element;
  }

  /** Reports the lock as held at once, so that keys pressed while the browser decides are not lost. */
  async request(): Promise<void> {
    this.isWanted = true;
    this.onChange(true);
    if (this.isLocked || this.isAsking) return;
    this.isAsking = true;
    this.wasAskedByPlayer = navigator.userActivation?.isActive;
    try {
      await this.element.requestPointerLock?.({ unadjustedMovement: true })?.catch((error: DOMException) => {
        // The system has no raw movement to give.
        if (error.name !== 'NotSupportedError') throw error;
        return this.element.requestPointerLock();
      });
    } catch {
      this.onRefusal();
    } finally {
      this.isAsking = false;
    }
  }

  release(): void {
    this.isWanted = false;
    if (!this.isLocked) return;
    this.isReleasing = true;
    document.exitPointerLock();
  }

  private onLockChange(): void {
    hasEverLocked = true;
    this.devices.update({ dragsToLook: false });
    const wasReleasing = this.isReleasing;
    this.isReleasing = false;
    if (!this.isWanted) this.release();
    else if (wasReleasing) void this.request();
    else this.onChange(this.isLocked);
  }

  private onRefusal(): void {
    if (this.wasAskedByPlayer && !hasEverLocked) this.devices.update({ dragsToLook: true });
    if (!this.devices.value.dragsToLook) this.onChange(this.isLocked);
  }
}
