export type Edit = [start: number, end: number, text: string];

/** The edits may come in any order, but must not overlap. */
export function applyEdits(code: string, edits: Edit[]): string {
  const sorted = edits.toSorted((a, b) => a[0] - b[0]);
  const pieces = sorted.map(([start, , text], place) => code.slice(sorted[place - 1]?.[1] ?? 0, start) + text);
  return pieces.join('') + code.slice(sorted.at(-1)?.[1] ?? 0);
}
