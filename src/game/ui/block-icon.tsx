import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type ItemModel, itemModel } from '../../engine/blocks/item-model';
import { findState } from '../../engine/blocks/states';
import { isItemName, ITEM_PREFIX } from '../../core/item-names';
import { drawIcon, ICON_PIXELS } from './draw-icon';
import { Lazy, useLazy } from './use-lazy';

const icons = new WeakMap<ItemModel, string>();

const CREATURE_ICONS = new Lazy(() => import('./creature-icon'));

export function blockTitle(given: string): string {
  const name = given.replace(ITEM_PREFIX, '') || given;
  return name[0].toUpperCase() + name.slice(1).replaceAll('_', ' ');
}

function toUrl(pixels: Uint8ClampedArray<ArrayBuffer>): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: ICON_PIXELS, height: ICON_PIXELS });
  // Kept off the GPU, from which each icon would have to be read back.
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(new ImageData(pixels, ICON_PIXELS), 0, 0);
  return canvas.toDataURL();
}

function iconOf(name: string): string | undefined {
  const look = itemModel(findState(name));
  if (!icons.has(look)) icons.set(look, toUrl(drawIcon(look)));
  return icons.get(look);
}

export function BlockIcon({ name }: { name: string }): JSX.Element {
  const isItem = isItemName(name);
  // Until it has come, or if it cannot, the name shows.
  const creatures = useLazy(CREATURE_ICONS, isItem, () => {});
  const url = isItem ? creatures?.creatureIcon(name.slice(ITEM_PREFIX.length)) : iconOf(name);
  return <img class="block-icon" src={url} alt={blockTitle(name)} draggable={false} />;
}

/** Drawn only once it is scrolled into sight: a thousand would take seconds. */
export function LateBlockIcon({ name }: { name: string }): JSX.Element {
  const [isSeen, setIsSeen] = useState(false);
  const gap = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => changes.some((change) => change.isIntersecting) && setIsSeen(true),
    );
    if (gap.current) observer.observe(gap.current);
    return () => observer.disconnect();
  }, [isSeen]);
  return isSeen ? (
    <BlockIcon name={name} />
  ) : (
    <span ref={gap} class="block-icon" role="img" aria-label={blockTitle(name)} />
  );
}
