/** The same cell always gets the same one. `seed` is its section's. */
export function variantAt<Choice>(variants: Choice[], seed: number, cell: number): Choice {
  if (variants.length === 1) return variants[0];
  const mixed = Math.imul(seed + cell, 0x9e3779b1);
  return variants[(Math.imul(mixed ^ (mixed >>> 15), 0x85ebca77) >>> 12) % variants.length];
}
