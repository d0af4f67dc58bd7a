/** Sorts `columnKey`s, and gives each as its step from the last. A column beside the last then takes one byte. */
export function packKeys(keys: Iterable<number>): number[] {
  return Array.from(Float64Array.from(keys).sort()).map((key, index, sorted) => key - (sorted[index - 1] ?? 0));
}

export function unpackKeys(steps: number[]): number[] {
  let key = 0;
  return steps.map((step) => (key += step));
}
