/** Hands out runs of a fixed span of numbers: first fit, with freed neighbours merged. */
export class RangeAllocator {
  /** The free runs, in order, and never touching. */
  private readonly free: { start: number; end: number }[];

  constructor(capacity: number) {
    this.free = [{ start: 0, end: capacity }];
  }

  /** The start of a run of this length, or −1 if none is free. */
  allocate(length: number): number {
    const index = this.free.findIndex(({ start, end }) => end - start >= length);
    if (index < 0) return -1;
    const run = this.free[index];
    run.start += length;
    if (run.start === run.end) this.free.splice(index, 1);
    return run.start - length;
  }

  release(start: number, length: number): void {
    const run = { start, end: start + length };
    let index = this.free.findLastIndex((other) => other.start < start) + 1;
    if (this.free[index]?.start === run.end) run.end = this.free.splice(index, 1)[0].end;
    if (this.free[index - 1]?.end === start) run.start = this.free.splice(--index, 1)[0].start;
    this.free.splice(index, 0, run);
  }
}
