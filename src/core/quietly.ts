/** A browser that blocks a site's storage throws at any touch of it, as does bad JSON. The game runs all the same. */
export function quietly<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
