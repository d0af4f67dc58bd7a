import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { columnOfKey, WORLD_LIMIT } from '../../../core/coordinates';
import { clamp } from '../../../core/math';
import type { Session } from '../../session';
import type { MapPicture } from '../../../api/world';
import { blockTitle } from '../block-icon';
import { Dialog } from '../dialog';
import { arrivalAt } from '../../exploring/arrival';
import { sightingsOf } from '../../exploring/sightings';
import { type Mark, MapMarks } from './map-marks';
import { TOGETHER } from '../together/lazy';
import { useMenuCommand } from '../use-menu-command';

const SIDE_PIXELS = 448;
/** Generated land takes a second or more to draw, so a rough picture is shown first. */
const SKETCH_PIXELS = 64;
/** A Minecraft world's map reads every chunk on it, which takes about a millisecond. */
const SIZES_BLOCKS = { generated: [448, 1792, 7168], imported: [448, 896, 1792] };
/** How far a key moves the cursor, as a share of the map. */
const CURSOR_STEP = 1 / 32;
/** The cursor picks a landmark within its ring. On a large map it reaches further, or keys would step over some. */
const MARK_REACH = { pixels: 14, share: 1 / 40 };
const STEPS: Record<string, number[] | undefined> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** Shows where the player has built, so that they can find it again. What lies off the map is marked on its edge. */
function markEdits(
  context: CanvasRenderingContext2D,
  columnKeys: number[],
  centre: number[],
  sizeBlocks: number,
): void {
  const scale = SIDE_PIXELS / sizeBlocks;
  const places = columnKeys.map((key) =>
    columnOfKey(key).map((column, axis) =>
      clamp((column * 16 + 8 - centre[axis]) * scale + SIDE_PIXELS / 2, 0, SIDE_PIXELS),
    ),
  );
  for (const [color, side] of [
    ['#1b1208', 10],
    ['#ff5fa8', 7],
  ] as const) {
    context.fillStyle = color;
    for (const [x, y] of places) context.fillRect(x - side / 2, y - side / 2, side, side);
  }
}

export function MapScreen({ session }: { session: Session }): JSX.Element {
  const { position, yaw } = session.game.player();
  const [[centreX, centreZ]] = useState([Math.floor(position[0]), Math.floor(position[2])]);
  const isImported = Boolean(session.record.source);
  const sizes = SIZES_BLOCKS[isImported ? 'imported' : 'generated'];
  const [zoom, setZoom] = useState(isImported ? 0 : 1);
  /** The size that the picture on screen has, which lags behind the zoom. */
  const [drawn, setDrawn] = useState<(MapPicture & { pixels: number; sizeBlocks: number }) | null>(null);
  /** Across and down, from 0 to 1. */
  const [cursor, setCursor] = useState([0.5, 0.5]);
  const [sightings] = useState(() => sightingsOf(session.game));
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    let isWanted = true;
    async function draw(): Promise<void> {
      for (const pixels of isImported ? [SIDE_PIXELS] : [SKETCH_PIXELS, SIDE_PIXELS]) {
        const area = { x: centreX, z: centreZ, pixels, blocksPerPixel: sizes[zoom] / pixels };
        for await (const tile of session.game.drawMap(area)) {
          const picture = await createImageBitmap(new ImageData(tile.rgba, pixels));
          const context = canvas.current?.getContext('2d');
          if (!isWanted || !context) return;
          context.clearRect(0, 0, SIDE_PIXELS, SIDE_PIXELS);
          context.drawImage(picture, 0, 0, SIDE_PIXELS, SIDE_PIXELS);
          markEdits(
            context,
            session.save?.keys() ?? [...(session.world.joined?.edited ?? [])],
            [centreX, centreZ],
            sizes[zoom],
          );
          setDrawn({ ...tile, pixels, sizeBlocks: sizes[zoom] });
        }
      }
    }
    session.report(draw());
    return () => void (isWanted = false);
  }, [session, zoom, centreX, centreZ]);

  /** Null where nothing has been drawn. */
  function biomeAt(place: number[]): string | null {
    return drawn?.biomeAt(place[0] * drawn.pixels, place[1] * drawn.pixels)?.replace('minecraft:', '') ?? null;
  }

  const blockAt = (place: number[]): number[] =>
    [centreX, centreZ].map((centre, axis) =>
      clamp(centre + Math.round((place[axis] - 0.5) * (drawn?.sizeBlocks ?? 0)), -WORLD_LIMIT, WORLD_LIMIT - 1),
    );

  const marks = sightings
    .map((sighting) => {
      const [x, , z] = sighting.position;
      return {
        ...sighting,
        place: [x - centreX, z - centreZ].map((offset) => offset / (drawn?.sizeBlocks ?? 0) + 0.5),
      };
    })
    .filter(({ place }) => place.every((share) => share > 0 && share < 1));

  function markAt([across, down]: number[]): Mark | undefined {
    const distance = ({ place }: Mark): number => Math.hypot(place[0] - across, place[1] - down);
    const reach = Math.max(MARK_REACH.pixels / (canvas.current?.clientWidth ?? SIDE_PIXELS), MARK_REACH.share);
    return marks.filter((mark) => distance(mark) < reach).sort((a, b) => distance(a) - distance(b))[0];
  }

  function describe(place: number[]): string {
    const mark = markAt(place);
    return `${blockTitle(mark?.kind ?? biomeAt(place) ?? 'nothing')} at ${blockAt(mark?.place ?? place).join(', ')}`;
  }

  function placeOf({ clientX, clientY, currentTarget }: MouseEvent): number[] {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    return [clientX - left, clientY - top].map((offset) => clamp(offset / width, 0, 0.999));
  }

  function travel(place: number[]): void {
    if (!biomeAt(place)) return;
    const [x, z] = blockAt(place);
    const mark = markAt(place);
    const arrival = mark
      ? arrivalAt(session.game, mark)
      : session.standingAt(x, z).then((standing) => ({ position: standing, yaw, pitch: 0 }));
    session.report(arrival.then((pose) => session.game.teleport({ ...pose, flying: false })));
    session.resume();
  }

  useMenuCommand(canvas, (command) => {
    if (command === 'accept') travel(cursor);
    const moved = STEPS[command]?.map((step, axis) => cursor[axis] + step * CURSOR_STEP);
    // At the edge, the focus moves on to the buttons.
    const staysInside = moved?.every((value) => value >= 0 && value < 1) ?? false;
    if (moved && staysInside) setCursor(moved);
    return command === 'accept' || staysInside;
  });

  const together = session.together && TOGETHER.module;
  const zoomBy = (step: number): void => setZoom(clamp(zoom + step, 0, sizes.length - 1));
  function onKeyDown(event: KeyboardEvent): void {
    if (session.app.devices.board.actionFor(event.code) === 'map' && !event.repeat) session.resume();
    else if (event.key === 'Enter' && !event.repeat && event.target === canvas.current) travel(cursor);
    else if ('+=-'.includes(event.key)) zoomBy(event.key === '-' ? 1 : -1);
  }

  return (
    <Dialog title="Map" kind="large" onClose={() => session.resume()} onKeyDown={onKeyDown}>
      <div class="map-frame">
        <div class="map">
          <canvas
            ref={canvas}
            width={SIDE_PIXELS}
            height={SIDE_PIXELS}
            tabIndex={0}
            autofocus
            aria-label="Map: choose a place to travel there"
            onPointerMove={(event) => setCursor(placeOf(event))}
            onClick={(event) => travel(placeOf(event))}
          />
          <MapMarks marks={marks} />
          {together && drawn && (
            <together.MapPlayers game={session.game} x={centreX} z={centreZ} sizeBlocks={drawn.sizeBlocks} />
          )}
          <svg class="you" viewBox="-10 -10 20 20" style={{ rotate: `${yaw}deg` }}>
            <path d="M0 9L-6.5 -7 0 -3 6.5 -7z" />
          </svg>
          <div class="cursor" style={{ left: `${cursor[0] * 100}%`, top: `${cursor[1] * 100}%` }} />
          <span class="north">N</span>
        </div>
      </div>
      <footer>
        <p role="status">
          {drawn ? describe(cursor) : 'Drawing…'}
          <span class="note">
            Choose a place to travel there. Pink marks your edits, and symbols what you have seen.{' '}
            {sizes[zoom].toLocaleString('en')} blocks across.
          </span>
        </p>
        <button aria-label="Zoom in" data-repeats onClick={() => zoomBy(-1)}>
          +
        </button>
        <button aria-label="Zoom out" data-repeats onClick={() => zoomBy(1)}>
          −
        </button>
      </footer>
    </Dialog>
  );
}
