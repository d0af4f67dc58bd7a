/**
 * The output's name for one of the pack's. Prefixes keep clear of ES's reserved words, and keep variables (`p`),
 * functions (`f`) and structs (`s`) from hiding each other. WebGL refuses two underscores in a row.
 */
export function outputName(name: string, prefix = 'p'): string {
  return /^_|__/.test(name) ? `${prefix}x_${name.replaceAll('_', 'u_')}` : `${prefix}_${name}`;
}

/** Puts the pack's names back in a driver's message. ANGLE adds `_u` of its own. */
export function restoreNames(text: string): string {
  return text.replace(/\b(?:_u)?[pfs]\d*(x?)_(\w+)/g, (_, escaped: string, name: string) =>
    escaped ? name.replaceAll('u_', '_') : name,
  );
}
