/**
 * Keeps what is slow to make, from one visit to the next. A key must name all that its value was made from, since
 * nothing is ever updated. Anything may be dropped at any time, and no call fails: a fault is a miss.
 */
export interface Cache {
  read<Value>(key: string): Promise<Value | undefined>;
  /** `bytes` is about how much room the value takes. */
  write(key: string, value: unknown, bytes: number): Promise<void>;
}
