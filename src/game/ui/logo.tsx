import type { JSX } from 'preact';

const LETTERS = `
  .####.#...#.#...#.#...#.#####.#...#.#...#
  #.....#...#.##..#.#...#.#.....#...#.##..#
  .###..#...#.#.#.#.#####.####..#.#.#.#.#.#
  ....#.#...#.#..##.#...#.#.....#.#.#.#..##
  ####...###..#...#.#...#.#####..#.#..#...#`
  .trim()
  .split(/\s+/);

/** From a sunlit top row down into shade. */
const ROW_COLORS = ['#fff1c4', '#ffdf8e', '#ffc661', '#f7a947', '#e98a38'];
const DEPTH_STEPS = [0.5, 0.375, 0.25, 0.125];

const rowPath = (row: string, y: number): string =>
  [...row].map((cell, x) => (cell === '#' ? `M${x} ${y}h1v1.02h-1z` : '')).join('');

export function Logo(): JSX.Element {
  return (
    <h1 class="logo">
      <svg viewBox={`0 0 ${LETTERS[0].length + 0.5} 5.6`} role="img" aria-label="Sunhewn">
        {DEPTH_STEPS.map((depth) => (
          <path
            key={depth}
            d={LETTERS.map(rowPath).join('')}
            fill="#5b2d1b"
            transform={`translate(${depth * 0.6} ${depth})`}
          />
        ))}
        {LETTERS.map((row, y) => (
          <path key={y} d={rowPath(row, y)} fill={ROW_COLORS[y]} />
        ))}
      </svg>
    </h1>
  );
}
