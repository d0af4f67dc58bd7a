import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { findTexture } from '../blocks/art';
import { sizeOf } from '../blocks/art/texture';
import type { BakedQuad } from '../blocks/bake';
import { type ItemLook, itemLook } from '../blocks/item-look';
import { findState } from '../blocks/states';
import type { Vec3 } from '../core/coordinates';

const ICON_PIXELS = 96;
/** A panel has no depth to fill the icon with. */
const PANEL_ZOOM = 1.25;
/** A temperate biome's colours, by `Tint`. */
const TINTS = [
  [255, 255, 255],
  [127, 178, 74],
  [95, 158, 53],
  [63, 143, 190],
];

const icons = new WeakMap<ItemLook, string>();

export function blockTitle(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replaceAll('_', ' ');
}

function createCanvas(side: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  // Kept off the GPU, from which each icon would have to be read back.
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

function shadedTexture({ texture, tint }: BakedQuad, brightness: number): HTMLCanvasElement {
  const picture = findTexture(texture);
  const { color, surface } = picture;
  const texels = Uint8ClampedArray.from(color, (value, at) => {
    const channel = at & 3;
    if (channel === 3) return value;
    return value * brightness * (1 + (TINTS[tint][channel] / 255 - 1) * (surface[at - channel] / 255));
  });
  const context = createCanvas(sizeOf(picture));
  context.putImageData(new ImageData(texels, sizeOf(picture)), 0, 0);
  return context.canvas;
}

/** Seen from above the south-east corner. */
function project([x, y, z]: Vec3, zoom: number): [number, number] {
  return [(0.5 + (x - z) * 0.44 * zoom) * ICON_PIXELS, (0.5 + (0.03 + (x + z) * 0.22 - y * 0.51) * zoom) * ICON_PIXELS];
}

function drawQuad(context: CanvasRenderingContext2D, quad: BakedQuad, zoom: number): void {
  const [origin, right, , up] = quad.corners.map(({ position, uv }) => ({ at: project(position, zoom), uv }));
  // Two edges of the quad, as they run on the texture and on the icon, give the map from one to the other.
  const basis = (o: number[], a: number[], b: number[]): DOMMatrix =>
    new DOMMatrix([a[0] - o[0], a[1] - o[1], b[0] - o[0], b[1] - o[1], o[0], o[1]]);
  const onIcon = basis(origin.at, right.at, up.at);
  context.save();
  context.setTransform(onIcon);
  context.beginPath();
  context.rect(-0.01, -0.01, 1.02, 1.02);
  context.clip();
  context.setTransform(onIcon.multiply(basis(origin.uv, right.uv, up.uv).inverse()));
  const [x, y, z] = quad.normal;
  context.drawImage(shadedTexture(quad, x * x * 0.62 + y * y + z * z * 0.8), -0.01, -0.01, 1.02, 1.02);
  context.restore();
}

function drawIcon({ quads, isSprite, isPanel }: ItemLook): string {
  const context = createCanvas(ICON_PIXELS);
  context.imageSmoothingEnabled = false;
  if (isSprite && quads.length > 0) {
    context.drawImage(shadedTexture(quads[0], 1), 0, 0, ICON_PIXELS, ICON_PIXELS);
  } else {
    const nearness = ({ corners }: BakedQuad): number =>
      corners.reduce((sum, { position: [x, y, z] }) => sum + x + y + z, 0);
    const facing = quads.filter(({ normal: [x, y, z] }) => x + y + z > 0);
    for (const quad of facing.sort((a, b) => nearness(a) - nearness(b)))
      drawQuad(context, quad, isPanel ? PANEL_ZOOM : 1);
  }
  return context.canvas.toDataURL();
}

function iconOf(name: string): string | undefined {
  const look = itemLook(findState(name));
  if (!icons.has(look)) icons.set(look, drawIcon(look));
  return icons.get(look);
}

export function BlockIcon({ name }: { name: string }): JSX.Element {
  return <img class="block-icon" src={iconOf(name)} alt={blockTitle(name)} draggable={false} />;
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
