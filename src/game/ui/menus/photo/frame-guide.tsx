import type { JSX } from 'preact';
import { useStore } from '../../use-store';
import type { SectionProps } from './section';

/** Lies over the canvas, and dims what the saved picture leaves out. See `CameraLook.aspect`. */
export function FrameGuide({ session, look: { aspect } }: SectionProps): JSX.Element {
  const { focusMark } = useStore(session.photoMode);
  return (
    <div class="viewfinder">
      {aspect !== null && <div class="guide" style={{ '--aspect': String(aspect) }} />}
      {focusMark && (
        <div
          class="focus-mark"
          key={focusMark}
          style={{ left: `${focusMark.x * 100}%`, top: `${focusMark.y * 100}%` }}
        />
      )}
    </div>
  );
}
