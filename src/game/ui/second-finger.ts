/** A finger that moves further than this is not tapping. */
const SLOP_PIXELS = 20;

/** A browser makes no click of a tap while another finger is down, as one is on the stick. This makes it. */
export function clickWithAnyFinger(): void {
  const pressing = new Map<number, { button: HTMLElement; start: Touch; isShared: boolean }>();

  function onStart({ changedTouches, touches }: TouchEvent): void {
    for (const start of changedTouches) {
      const button = (start.target as Element).closest<HTMLElement>('button:enabled');
      if (button) pressing.set(start.identifier, { button, start, isShared: false });
      else pressing.delete(start.identifier);
    }
    for (const press of pressing.values()) press.isShared ||= touches.length > 1;
  }

  function onEnd(event: TouchEvent): void {
    for (const { identifier, clientX, clientY } of event.changedTouches) {
      const press = pressing.get(identifier);
      pressing.delete(identifier);
      if (!press?.isShared || Math.hypot(clientX - press.start.clientX, clientY - press.start.clientY) > SLOP_PIXELS)
        continue;
      // Or a browser that does make the click would make a second.
      if (event.cancelable) event.preventDefault();
      press.button.dispatchEvent(
        new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
      );
    }
  }

  addEventListener('touchstart', onStart, true);
  addEventListener('touchend', onEnd, { capture: true, passive: false });
}
