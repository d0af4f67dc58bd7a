import type { JSX } from 'preact';
import type { LandmarkKind } from '../../../api/world';
import type { Sighting } from '../../exploring/sightings';

/** Each kind's colour, and its outline in a square of 12 about the origin. */
const SYMBOLS: Record<LandmarkKind, [color: string, path: string]> = {
  village: ['#ffd98a', 'M0-6 6.5 0H4.5V5.5H1.3V1.5H-1.3V5.5H-4.5V0H-6.5z'],
  ruin: ['#e6ddc8', 'M-5.5 5.5V-5.5H-2V-3L0-1V2H2V-1L5.5-3V5.5z'],
  tower: ['#ffd98a', 'M-3.5 6-2.5-1.5-4-3V-6.5H-1.8V-5H1.8V-6.5H4V-3L2.5-1.5 3.5 6z'],
  shipwreck: ['#e2b27c', 'M-6.5 2H-1V-6.5L5 0H1V2H6.5L3.5 6H-4z'],
  mine: ['#c9d1da', 'M-6-3Q2-9 6 2 4-1 2.5-1.5L-3 6-5 4.5 0-3Q-2.5-4-6-3z'],
  waterfall: ['#9fdcff', 'M0-6.5Q5 0 4.5 2A4.5 4.5 0 0 1-4.5 2Q-5 0 0-6.5z'],
  arch: ['#f0b890', 'M-6 5.5V0A6 6 0 0 1 6 0V5.5H2.5V1A2.5 2.5 0 0 0-2.5 1V5.5z'],
  lush_cave: ['#a8ec7c', 'M-5 5.5Q-7-5 5.5-5.5 6 5-2.5 4z'],
  dripstone_cave: ['#dcb896', 'M-6-5H6L4 2 2-2 0 6.5-2-2-4 3z'],
  crystal_cave: ['#d6adff', 'M0-6.5 4.5-2 0 6.5-4.5-2z'],
};

export interface Mark extends Sighting {
  /** Across and down the map, from 0 to 1. */
  place: number[];
}

/** The landmarks that have been seen. */
export function MapMarks({ marks }: { marks: Mark[] }): JSX.Element[] {
  return marks.map(({ kind, position, place }) => (
    <svg
      key={position.join()}
      class="landmark"
      data-kind={kind}
      viewBox="-8 -8 16 16"
      style={{ left: `${place[0] * 100}%`, top: `${place[1] * 100}%` }}
    >
      <path d={SYMBOLS[kind][1]} fill={SYMBOLS[kind][0]} />
    </svg>
  ));
}
