/**
 * Runs in the page. Lists the controls of the top layer that are under 44 px, that cannot be scrolled into sight, or
 * that share their place with another control or with text. A banner's must be in sight without scrolling.
 */
export function findTouchFaults() {
  const layer =
    [...document.querySelectorAll('dialog[open]')].at(-1) ??
    document.querySelector('#hud [data-spread]') ??
    document.querySelector('#hud');
  const shown = (selector) =>
    [...layer.querySelectorAll(selector)].filter((element) => element.checkVisibility({ opacityProperty: true }));
  // A switch is pressed by its whole row. The blocks are all alike.
  const controls = shown('button:not(.block-grid > :nth-child(n + 30)), select, summary, input, .stick').map(
    (element) => (element.type === 'checkbox' ? element.closest('label') : element),
  );
  const others = [...controls, ...shown(':not(.notice-line) > p, h2, dl, .logo, .crosshair, .block-grid')];
  const nameOf = (element) => (element.ariaLabel || element.textContent || element.className).slice(0, 30);
  const overlap = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isAtLeast = ({ left, top, right, bottom }, side) => right - left >= side && bottom - top >= side;
  function visiblePart(element) {
    let box = overlap(element.getBoundingClientRect(), { left: 0, top: 0, right: innerWidth, bottom: innerHeight });
    for (let outer = element; outer !== layer;) {
      outer = outer.parentElement;
      if (getComputedStyle(outer).overflow !== 'visible') box = overlap(box, outer.getBoundingClientRect());
    }
    return box;
  }

  const faults = controls.flatMap((control) => {
    if (!control.closest('.banners')) control.scrollIntoView({ block: 'center', inline: 'nearest' });
    const box = visiblePart(control);
    if (!isAtLeast(box, 43.5))
      return `"${nameOf(control)}" shows ${Math.round(box.right - box.left)} × ${Math.round(box.bottom - box.top)}`;
    return others
      .filter((other) => !other.contains(control) && !control.contains(other))
      .filter((other) => isAtLeast(overlap(box, other.getBoundingClientRect()), 1))
      .filter((other) => isAtLeast(overlap(box, visiblePart(other)), 1))
      .map((other) => `"${nameOf(control)}" meets "${nameOf(other)}"`);
  });
  if (shown('.fields').some((list) => list.scrollWidth > list.clientWidth + 1)) faults.push('a list scrolls sideways');
  for (const element of [layer, ...layer.querySelectorAll('*')]) element.scrollTop = element.scrollLeft = 0;
  return controls.length > 0 ? faults : ['there are no controls'];
}
