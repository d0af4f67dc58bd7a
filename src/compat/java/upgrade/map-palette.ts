export interface Paletted<Entry> {
  palette: Entry[];
  indices: Uint8Array | Uint16Array | null;
}

/** Entries that become equal are merged. It takes over the indices, and may write to them. */
export function mapPalette<From, To>({ palette, indices }: Paletted<From>, convert: (entry: From) => To): Paletted<To> {
  const places = new Map<To, number>();
  const moves = palette.map(convert).map((entry) => {
    if (!places.has(entry)) places.set(entry, places.size);
    return places.get(entry) as number;
  });
  const merged = [...places.keys()];
  if (!indices || merged.length === 1) return { palette: merged.slice(0, 1), indices: null };
  if (merged.length < palette.length)
    for (let cell = 0; cell < indices.length; cell++) indices[cell] = moves[indices[cell]];
  return {
    palette: merged,
    indices: merged.length <= 256 && indices instanceof Uint16Array ? new Uint8Array(indices) : indices,
  };
}
