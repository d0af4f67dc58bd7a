/** Hands out runs of a fixed span of numbers: first fit, with freed neighbours merged. */
export class RangeAllocator {
  /** The free runs, in order, and never touching. */
  private readonly starts = [0];
  private readonly ends: number[];

  constructor(private capacity: number) {
    this.ends = [capacity];
  }

  get freeCount(): number {
    return this.starts.reduce((sum, start, index) => sum + this.ends[index] - start, 0);
  }

  /** The start of a run of this length, or −1 if none is free. */
  allocate(length: number): number {
    const { starts, ends } = this;
    for (let index = 0; index < starts.length; index++) {
      const start = starts[index];
      if (ends[index] - start < length) continue;
      starts[index] += length;
      if (starts[index] === ends[index]) this.remove(index);
      return start;
    }
    return -1;
  }

  /** Adds so many free numbers at the end of the span. */
  extend(length: number): void {
    this.release(this.capacity, length);
    this.capacity += length;
  }

  release(start: number, length: number): void {
    const { starts, ends } = this;
    const next = this.firstAfter(start);
    const joinsLast = next > 0 && ends[next - 1] === start;
    const joinsNext = next < starts.length && starts[next] === start + length;
    if (joinsLast) ends[next - 1] = joinsNext ? ends[next] : start + length;
    if (joinsLast && joinsNext) this.remove(next);
    else if (joinsNext) starts[next] = start;
    else if (!joinsLast) {
      starts.splice(next, 0, start);
      ends.splice(next, 0, start + length);
    }
  }

  private firstAfter(start: number): number {
    let low = 0;
    for (let high = this.starts.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.starts[middle] < start) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private remove(index: number): void {
    this.starts.splice(index, 1);
    this.ends.splice(index, 1);
  }
}
