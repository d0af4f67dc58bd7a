/** Remembers what a pure function gave for the cells of a square that wraps round, so it never grows. */
export class CellCache<Value> {
  private readonly slots: ({ x: number; z: number; value: Value } | undefined)[];

  /**
   * `side` is a power of two. `make` may ask for other cells. It should be a bound method: V8 drops the compiled code of
   * a closure with the closure, and keeps that of a method.
   */
  constructor(
    private readonly side: number,
    private readonly make: (cellX: number, cellZ: number) => Value,
  ) {
    this.slots = new Array<undefined>(side * side).fill(undefined);
  }

  at(x: number, z: number): Value {
    const { side, slots } = this;
    const index = (z & (side - 1)) * side + (x & (side - 1));
    const slot = slots[index];
    if (slot?.x === x && slot.z === z) return slot.value;
    const value = this.make(x, z);
    slots[index] = { x, z, value };
    return value;
  }
}
