import { type Vec3, WORLD_LIMIT } from '../../core/coordinates';
import { numberBetween, refuse } from '../../core/parse';

const parseCoordinate = numberBetween(-WORLD_LIMIT, WORLD_LIMIT);

/** Splits at spaces and commas, except inside a block state's brackets. The leading slash is optional. */
export function splitWords(line: string): string[] {
  return line.replace(/^\s*\/+/, '').match(/(?:\[[^\]]*\]?|[^\s,[])+/g) ?? [];
}

/** Three coordinates, each a number, or `~` and an offset from `here`. */
export function parsePoint(words: string[], here: Vec3): Vec3 {
  return words.map((word, axis) => {
    const name = 'xyz'[axis];
    try {
      return parseCoordinate(
        name,
        word.startsWith('~') ? here[axis] + parseCoordinate(name, word.slice(1) || '0') : word,
      );
    } catch {
      return refuse(name, `a number within ${WORLD_LIMIT.toLocaleString('en')} of 0, or ~ and an offset`, word);
    }
  }) as Vec3;
}
