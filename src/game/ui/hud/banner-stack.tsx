import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Hides whole banners, the last first, until the rest fit beside `toggle`. A tool's panel stays. Returns how many. */
function fold(stack: HTMLElement, toggle: HTMLElement): number {
  const banners = [...stack.querySelectorAll<HTMLElement>('.banner:not(.tool)')].reverse();
  for (const banner of banners) banner.hidden = false;
  toggle.hidden = true;
  let count = 0;
  while (count < banners.length && stack.scrollHeight > stack.clientHeight) {
    banners[count++].hidden = true;
    toggle.hidden = false;
  }
  return count;
}

/** Never cuts a banner off. Those that have no room wait behind a button, which spreads them all over the screen. */
export function BannerStack({ place, children }: { place: string; children: ComponentChildren }): JSX.Element {
  const stack = useRef<HTMLDivElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  const [foldedCount, setFoldedCount] = useState(0);
  const [isSpread, setSpread] = useState(false);
  useLayoutEffect(() => setSpread(false), [place]);
  useLayoutEffect(() => {
    const [element, button] = [stack.current, toggle.current];
    if (!element || !button) return;
    const refit = (): void => {
      // It is measured as it would be when folded, so that it folds by itself once everything fits.
      element.toggleAttribute('data-spread', false);
      const count = fold(element, button);
      element.toggleAttribute('data-spread', isSpread && count > 0);
      setFoldedCount(count);
      if (count === 0) setSpread(false);
    };
    refit();
    // Each banner comes and goes by its own state, without this being rendered.
    const observer = new MutationObserver(refit);
    observer.observe(element, { childList: true, characterData: true, subtree: true });
    addEventListener('resize', refit);
    return () => {
      observer.disconnect();
      removeEventListener('resize', refit);
    };
  });
  return (
    <div ref={stack} class={`banners ${place}`}>
      {children}
      <button ref={toggle} class="more" aria-expanded={isSpread} onClick={() => setSpread(!isSpread)}>
        {isSpread ? 'Back' : `${foldedCount} ${foldedCount === 1 ? 'notice' : 'notices'} ▾`}
      </button>
    </div>
  );
}
