/** Reads `facing=north|south lit=false|true`, in which each default comes first. */
export function parseProperties(list: string): Record<string, string[]> {
  const pairs = list ? list.split(' ').map((property) => property.split('=')) : [];
  return Object.fromEntries(pairs.map(([key, values]) => [key, values.split('|')]));
}
