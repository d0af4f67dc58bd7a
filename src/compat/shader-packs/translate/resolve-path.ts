/** The path in the shaders folder that `target` names from a file there, or null if it lies outside. */
export function resolvePath(from: string, target: string): string | null {
  // A path may step out of the folder and back in, as in "/../shaders/lib/sky.glsl".
  const parts = ['shaders', ...(/^[\\/]/.test(target) ? [] : from.split('/').slice(0, -1))];
  for (const part of target.split(/[\\/]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts[0] === 'shaders' ? parts.slice(1).join('/') : null;
}
