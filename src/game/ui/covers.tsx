// Screens that stand in front of everything.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Logo } from './logo';

export function LoadingScreen({
  share,
  label = 'Shaping the land',
  onCancel,
}: {
  share: number;
  label?: string;
  onCancel(): void;
}): JSX.Element {
  return (
    <div class="cover">
      <Logo />
      <progress class={share > 0 ? '' : 'unmeasured'} value={share} aria-label="Loading the world" />
      <p>{label}…</p>
      <button onClick={onCancel}>Cancel</button>
    </div>
  );
}

/** `children` are the ways out. */
export function FailureScreen({ message, children }: { message: string; children?: ComponentChildren }): JSX.Element {
  const ways = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ways.current?.querySelector('button')?.focus(), []);
  return (
    <div class="cover failure">
      <Logo />
      <p role="alert">{message}</p>
      <div class="buttons" ref={ways}>
        {children}
      </div>
    </div>
  );
}
