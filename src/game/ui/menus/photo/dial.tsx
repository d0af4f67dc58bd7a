import type { JSX } from 'preact';
import { type Range, Slider } from '../fields';

interface DialProps {
  label: string;
  value: number;
  /** The values that it can be dragged to, from left to right: evenly spaced, or listed. */
  stops: Pick<Range, 'min' | 'max' | 'step'> | number[];
  /** How the value reads. */
  text: string;
  onChange(value: number): void;
  /** Without it there is nothing to go back to, and the button is off. */
  onReset: (() => void) | false;
}

function nearestIndex(stops: number[], value: number): number {
  const misses = stops.map((stop) => (stop === value ? 0 : Math.abs(stop - value)));
  return misses.indexOf(Math.min(...misses));
}

/** A slider with a button that hands its value back to the camera or the world. */
export function Dial({ label, value, stops, text, onChange, onReset }: DialProps): JSX.Element {
  const slider = Array.isArray(stops)
    ? {
        min: 0,
        max: stops.length - 1,
        step: 1,
        value: nearestIndex(stops, value),
        onChange: (index: number) => onChange(stops[index]),
      }
    : { ...stops, value, onChange };
  return (
    <div class="dial">
      <Slider label={label} isLive describe={() => text} {...slider} />
      <button title={`Reset ${label.toLowerCase()}`} disabled={!onReset} onClick={onReset || undefined}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M5 5v5h5M5.5 10a7 7 0 11.5 5.5" />
        </svg>
      </button>
    </div>
  );
}
