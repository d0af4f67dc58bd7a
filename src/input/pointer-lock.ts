import type { Devices } from './devices';

/** Once the page has had the mouse, a refusal is a passing one, as for a second after Esc. */
let hasEverLocked = false;

/**
 * Holds the mouse for an element, and says when it has it and when it has lost it. Where the mouse cannot be locked, as
 * on an iPad or in a sandboxed frame, it counts as held all the same, and looks by dragging.
 */
export class PointerLock {
  private isAsking = false;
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
  }

  get isLocked(): boolean {
    return document.pointerLockElement === this.element;
  }

  /** Reports the lock as held at once, so that keys pressed while the browser decides are not lost. */
  async request(): Promise<void> {
    if (this.isLocked || this.isAsking) return;
    this.isAsking = true;
    this.wasAskedByPlayer = navigator.userActivation?.isActive;
    this.onChange(true);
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
    if (this.isLocked) document.exitPointerLock();
  }

  private onLockChange(): void {
    hasEverLocked = true;
    this.devices.update({ dragsToLook: false });
    this.onChange(this.isLocked);
  }

  private onRefusal(): void {
    if (this.wasAskedByPlayer && !hasEverLocked) this.devices.update({ dragsToLook: true });
    if (!this.devices.value.dragsToLook) this.onChange(this.isLocked);
  }
}
