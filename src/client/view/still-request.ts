import type { Vec3 } from '../../core/coordinates';
import { MAX_PICTURE_SIDE } from '../../core/camera';
import type { Launch } from '../launch';
import { integerBetween, numberBetween, type Parser, refuse } from '../../core/parse';
import type { Stats } from '../../api/stats';
import type { Reel, Script } from '../film/reel';
import type { TraceOptions } from '../photo/tracing';

export const parseSamples = integerBetween(1, 65_536);
export const parseSide = integerBetween(1, MAX_PICTURE_SIDE);
/** The animation clock, in seconds. */
export const parseClock = numberBetween(0, 1e9);

export const parseSize: Parser<{ width: number; height: number }> = (name, input) => {
  const sides = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(String(input).trim())?.slice(1).map(Number);
  return sides?.every((side) => side >= 1 && side <= MAX_PICTURE_SIDE)
    ? { width: sides[0], height: sides[1] }
    : refuse(name, `like 1280x720, with each side from 1 to ${MAX_PICTURE_SIDE}`, input);
};

export const PANORAMA_SIZE = { width: 4096, height: 2048 };

export function checkPanoramaSize(name: string, { width, height }: { width: number; height: number }): void {
  if (width !== height * 2)
    refuse(name, 'twice as wide as it is high for a panorama, like 4096x2048', `${width}x${height}`);
}

/** One settled frame, as `sunhewn render` asks the page for it. */
export interface StillRequest {
  launch: Launch;
  width: number;
  height: number;
  /** The animation clock. */
  seconds: number;
  trace?: TraceOptions;
  isPanorama?: boolean;
  /** See `TILE_SIDE`. */
  tileSide?: number;
  /** Blocks to set first, by name: a state's id means nothing to a page that has not met its block. */
  edits?: { position: Vec3; block: string }[];
}

export type StillResult = { pngDataUrl: string; stats: Stats; notes: string[] } | { error: string };

/** What `sunhewn film` asks the page for. */
export interface FilmRequest extends StillRequest {
  script: Script;
  reel: Reel;
}

/** What the command adds to the page's window for a film. Each resolves once it has been dealt with. */
export interface FilmListeners {
  writeFilm(fileName: string, position: number, bytes: Uint8Array): Promise<void>;
  tellProgress(share: number): Promise<void>;
}

export interface PackReport {
  programs: number;
  linked: number;
  errors: { program: string; file: string; line: number; message: string }[];
  warnings: string[];
}

/** What `still.html` adds to its window. */
export interface StillPage {
  renderStill(request: StillRequest): Promise<StillResult>;
  /** How far that has got, from 0 to 1. With `finishes`, a traced picture is then finished as soon as it can be. */
  followStill(finishes: boolean): number;
  renderFilm(request: FilmRequest): Promise<{ stats: Stats; notes: string[] } | { error: string }>;
  checkPack(url: string, options: Record<string, string>): Promise<PackReport | { error: string }>;
}
