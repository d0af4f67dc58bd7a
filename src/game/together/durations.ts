import { refuse } from '../../core/parse';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const;

/** Such as "3 minutes ago". */
export function describeAgo(agoMs: number): string {
  const unit = UNITS.find(([, ms]) => agoMs >= ms);
  return unit ? new Intl.RelativeTimeFormat('en').format(-Math.floor(agoMs / unit[1]), unit[0]) : 'just now';
}

/** Milliseconds, from such as `90s`, `10m`, `1.5h`, `2days` or `all`. */
export function parseDuration(word: string): number {
  if (word.toLowerCase() === 'all') return Infinity;
  const [, count, letters] = /^(\d+(?:\.\d+)?)([a-z]+)$/.exec(word.toLowerCase()) ?? [];
  const unit = UNITS.find(([name]) => letters && `${name}s`.startsWith(letters));
  return unit ? Number(count) * unit[1] : refuse('the time', 'like 30s, 10m, 2h, 1d or all', word);
}
