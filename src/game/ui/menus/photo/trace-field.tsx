import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DetachedCamera, TraceState } from '../../../../api/camera';
import { Choice } from '../fields';
import type { SectionProps } from './section';

/** By the samples that each takes. */
const QUALITIES: Record<string, string> = { 0: 'Off', 16: 'Draft', 64: 'Good', 256: 'Fine', 2048: 'Finest' };

function TraceProgress({ camera, trace }: { camera: DetachedCamera; trace: TraceState }): JSX.Element {
  const { samples, wantedSamples, isRefining, leftOut } = trace;
  const isDone = samples >= wantedSamples;
  const row = useRef<HTMLDivElement>(null);
  // In a low window it would appear out of sight.
  useLayoutEffect(() => row.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <>
      <div class="tracing" ref={row}>
        <progress aria-label="Samples" class={samples > 0 ? '' : 'unmeasured'} value={samples} max={wantedSamples} />
        <span>{isDone ? 'Done' : samples > 0 ? `${samples} of ${wantedSamples}` : 'Hold still…'}</span>
        <button disabled={isDone} onClick={() => (isRefining ? camera.stopTracing() : camera.trace(wantedSamples))}>
          {isRefining || isDone ? 'Stop' : 'Go on'}
        </button>
      </div>
      {leftOut && <p class="note">{leftOut}</p>}
    </>
  );
}

export function TraceField({ session, look: { trace } }: SectionProps): JSX.Element | null {
  const { camera } = session.photoMode;
  if (!camera) return null;
  return (
    <>
      <Choice
        label="Path tracing"
        value={String(trace?.wantedSamples ?? 0)}
        choices={Object.keys(QUALITIES)}
        describe={(samples) => QUALITIES[samples]}
        onChange={(samples) => session.report(camera.trace(Number(samples) || null))}
      />
      {trace && <TraceProgress camera={camera} trace={trace} />}
    </>
  );
}
