/** Holds the mouse for an element, and says when it has it and when it has lost it. */
export class PointerLock {
  private isAsking = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly onChange: (isHeld: boolean) => void,
    signal: AbortSignal,
  ) {
    document.addEventListener('pointerlockchange', () => onChange(this.isLocked), { signal });
    // A browser whose request returns no promise tells of a refusal only by this.
    document.addEventListener('pointerlockerror', () => this.isAsking || onChange(this.isLocked), { signal });
  }

  get isLocked(): boolean {
    return document.pointerLockElement === this.element;
  }

  /** Reports the lock as held at once, so that keys pressed while the browser decides are not lost. */
  async request(): Promise<void> {
    if (this.isLocked || this.isAsking) return;
    this.isAsking = true;
    this.onChange(true);
    try {
      await this.element.requestPointerLock({ unadjustedMovement: true })?.catch((error: DOMException) => {
        // The system has no raw movement to give.
        if (error.name !== 'NotSupportedError') throw error;
        return this.element.requestPointerLock();
      });
    } catch {
      this.onChange(false);
    } finally {
      this.isAsking = false;
    }
  }

  release(): void {
    if (this.isLocked) document.exitPointerLock();
  }
}
