/** A first-in, first-out queue of 32-bit integers that allocates only to grow. */
export class IntQueue {
  private items = new Int32Array(1024);
  private head = 0;
  private tail = 0;

  get isEmpty(): boolean {
    return this.head === this.tail;
  }

  push(value: number): void {
    if (this.tail === this.items.length) this.makeRoom();
    this.items[this.tail++] = value;
  }

  shift(): number {
    return this.items[this.head++];
  }

  private makeRoom(): void {
    const waiting = this.items.subarray(this.head);
    if (waiting.length * 2 > this.items.length) this.items = new Int32Array(this.items.length * 2);
    this.items.set(waiting);
    this.head = 0;
    this.tail = waiting.length;
  }
}
