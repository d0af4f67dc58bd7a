/** A world's creatures, as a picture of it needs them. */
export interface Inhabitants {
  /** Resolves once all that should be in sight are there. */
  settle(): Promise<void>;
  /** Ticks move them. This is for a film, which has its own clock. */
  advance(seconds: number): void;
}
