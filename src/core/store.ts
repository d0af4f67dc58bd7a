/** A value that others can watch. It is replaced, never changed in place. */
export class Store<Value extends object> {
  private readonly listeners = new Set<() => void>();

  constructor(private current: Value) {}

  get value(): Readonly<Value> {
    return this.current;
  }

  update(changes: Partial<Value>): void {
    if ((Object.keys(changes) as (keyof Value)[]).every((key) => changes[key] === this.current[key])) return;
    this.current = { ...this.current, ...changes };
    for (const listener of this.listeners) listener();
  }

  /** Resolves once a condition holds, or the signal is aborted. */
  when(holds: (value: Value) => boolean, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!signal.aborted && !holds(this.current)) return;
        stop();
        signal.removeEventListener('abort', check);
        resolve();
      };
      const stop = this.subscribe(check);
      signal.addEventListener('abort', check);
      check();
    });
  }

  /** Returns a function that stops watching. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}
