import type { Game } from '../api/game';
import type { GameOptions } from '../api/options';
import { CodedError, withCode } from '../core/input-error';
import { Speaker } from './audio/speaker';
import { mediaApi } from './game/media-api';
import { gameApi } from './game/game-api';
import { packApi } from './game/pack-api';
import type { GamePlatform } from './game/platform';
import { readOptions } from './game/read-options';
import type { ScriptEvents } from './game/script-events';
import { readButtons } from './input/own-buttons';
import { takeControls } from './input/take-controls';
import { openClient } from './open-client';
import { catchFalls } from './player/catch-falls';
import { configurePlayer } from './player/configure-player';
import { claimCanvas } from './view/claim-canvas';

const VOLUME = 0.7;

/** Resolves once the world shows. Whatever it has started is stopped again if it fails. */
export async function createGame(options: GameOptions, platform: GamePlatform): Promise<Game> {
  const launch = readOptions(options);
  const buttons = readButtons(options.buttons);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const destroy = (): void => lifetime.abort(new CodedError('The game was destroyed.', 'destroyed'));
  if (options.signal?.aborted) destroy();
  options.signal?.addEventListener('abort', destroy, { signal });
  try {
    signal.throwIfAborted();
    claimCanvas(options.canvas, options.player !== false, signal);
    const speaker = new Speaker(VOLUME, signal);
    // A handler for errors can be added only once the game has been returned, so earlier ones wait for that.
    let startReporting: (events: ScriptEvents) => void;
    const reporting = new Promise<ScriptEvents>((resolve) => (startReporting = resolve));
    const report = (error: CodedError): void => void reporting.then((events) => events.report(error));
    const client = await openClient({ options, launch, platform, speaker, report, signal });
    const { play, view, scriptEvents } = client;
    const packs = packApi(client.backend, platform);
    const game = gameApi(client, { ...packs, ...mediaApi(client), destroy });
    if (options.player !== false) {
      configurePlayer(play, options.player ?? {});
      catchFalls(client, launch);
      takeControls(client, speaker, buttons);
    }
    if (options.shaderPack !== undefined)
      for (const warning of await game.useShaderPack(options.shaderPack)) console.warn(warning);
    await view.started;
    signal.throwIfAborted();
    view.signal.throwIfAborted();
    play.dayRuns = true;
    setTimeout(() => startReporting(scriptEvents));
    return game;
  } catch (error) {
    const cause = signal.aborted ? signal.reason : error;
    destroy();
    throw withCode(cause, 'internal');
  }
}
