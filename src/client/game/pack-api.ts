import type { Game } from '../../api/game';
import { withCode } from '../../core/input-error';
import type { PackRules, WorldShape } from '../../protocol/host-messages';
import type { Renderer } from '../../render/renderer';
import { fitToWorld } from '../view/fit-settings';
import type { Viewer } from '../view/viewer';
import { pagePacks } from '../world/page-packs';
import type { GameBackend } from './backend';
import { readTexts } from './read-arguments';

type OnWarning = (message: string) => void;

/** What a shader pack is compiled for. */
export interface PackPlace {
  dimension: WorldShape['sky'];
  /** Whether it would have any, if the pack drew it. */
  hasFarTerrain: boolean;
}

export function placeOf({ shape, chosenSettings }: Viewer, settings = chosenSettings): PackPlace {
  return { dimension: shape.sky, hasFarTerrain: fitToWorld(settings, shape, true).farDistance > 0 };
}

/** Each fetches its code when it is first called. */
export interface PackLoaders {
  applyResourcePacks(urls: string[], onWarning: OnWarning): Promise<PackRules | null>;
  /** Resolves to a function that frees the pack. */
  applyShaderPack(
    renderer: Renderer,
    url: string,
    options: Record<string, string>,
    place: PackPlace,
    onWarning: OnWarning,
  ): Promise<() => void>;
}

let lastChange: Promise<unknown> = Promise.resolve();

/** Changes take turns, so the last that was asked for is the one that stays. Resolves to the warnings. */
function inTurn(change: (onWarning: OnWarning) => Promise<unknown>): Promise<string[]> {
  const warnings = new Set<string>();
  const done = lastChange.then(() => change((warning) => warnings.add(warning)));
  lastChange = done.catch(() => {});
  return done.then(() => [...warnings]);
}

export function useResourcePacks(loaders: Pick<PackLoaders, 'applyResourcePacks'>, urls: string[]): Promise<string[]> {
  return inTurn(async (onWarning) => {
    if (readTexts('resourcePacks', urls).length > 0 || pagePacks.value.rules)
      pagePacks.update({ rules: await loaders.applyResourcePacks(urls, onWarning) });
  });
}

/** Packs that are given by their URLs, and that nothing remembers. */
export function packApi(
  backend: Pick<GameBackend, 'keepOpen' | 'redraw' | 'events'>,
  loaders: PackLoaders,
): Pick<Game, 'useResourcePacks' | 'useShaderPack'> {
  let shader: { free(): void; stopListening(): void } | null = null;

  async function applyShader(
    viewer: Viewer,
    url: string | null,
    options: Record<string, string>,
    onWarning: OnWarning,
  ): Promise<void> {
    const place = placeOf(viewer);
    const free = url === null ? null : await loaders.applyShaderPack(viewer.renderer, url, options, place, onWarning);
    shader?.stopListening();
    shader?.free();
    backend.redraw();
    // A new renderer knows nothing of it, and new resource packs may bring maps that it must be compiled for.
    const again = (): void =>
      viewer.display.waitFor(
        inTurn(async () => current === shader && applyShader(viewer, url, options, () => {})).catch((error: unknown) =>
          backend.events.report(withCode(error, 'internal')),
        ),
      );
    const current = (shader = free && { free, stopListening: viewer.events.on('cleared', again) });
  }

  return {
    useResourcePacks: (urls) => useResourcePacks(loaders, urls),
    async useShaderPack(url, options = {}) {
      const viewer = await backend.keepOpen();
      return inTurn((onWarning) => applyShader(viewer, url, options, onWarning));
    },
  };
}
