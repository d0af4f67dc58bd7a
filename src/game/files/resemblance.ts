import type { Source } from '../../engine/storage/world-record';

/** A world's identity is "world SEED NAME" or, with no `level.dat`, "regions X,Z CHECKSUM" of its first region. */
function traitsOf({ identity }: Source): { seed?: string; levelName?: string; firstRegion?: string } {
  const [, seed, levelName] = /^world (\S*) (.*)$/s.exec(identity) ?? [];
  return { seed, levelName, firstRegion: /^regions (\S+)/.exec(identity)?.[1] };
}

/** Whether one may be a later, an earlier or a renamed form of the other. */
export function resembles(a: Source, b: Source): boolean {
  if (a.kind !== b.kind) return false;
  const [first, second] = [a, b].map(traitsOf);
  // Many worlds are called "New World", and lie in a folder called "world".
  if (first.seed && second.seed) return first.seed === second.seed;
  const share = (trait: 'levelName' | 'firstRegion'): boolean => !!first[trait] && first[trait] === second[trait];
  return a.name === b.name || a.identity === b.identity || share('levelName') || share('firstRegion');
}
