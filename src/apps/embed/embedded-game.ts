import { dataApi } from '../../client/game/data-api';
import type { GameBackend } from '../../client/game/backend';
import { callQueue } from '../../client/game/call-queue';
import { readPose, readTexts } from '../../client/game/read-arguments';
import type { ScriptEvents } from '../../client/game/script-events';
import { worldApi } from '../../client/game/world-api';
import { InputError } from '../../core/input-error';
import { changeSetting } from '../../client/game/game-api';
import { readWeatherChange } from '../../client/game/read-arguments';
import { NO_FINDINGS } from '../../client/world/host-client';
import { checkLaidOut, toPng } from '../../client/view/canvas-picture';
import type { Game } from '../../api/game';
import { formatTime, parseTime } from '../../core/parse';
import type { Exhibit } from './exhibit';
import { refuseFilm } from './refuse-film';

export interface View {
  canvas: HTMLCanvasElement;
  /** Throws if the element shows nothing. */
  exhibit(): Exhibit;
  redraw(): void;
  events: ScriptEvents;
  remove(): void;
}

function refuseAsPlayer(): never {
  throw new InputError('An embedded view has only a camera, and no player to move.', 'unsupported');
}

/** It stands for whatever the element shows, and so outlasts the game that it passes its calls on to. */
export function createEmbeddedGame({ canvas, exhibit, redraw, events, remove }: View): Game {
  const backend: GameBackend = {
    events,
    redraw,
    withViewer: (work) => exhibit().use(({ client }) => work(client.viewer)),
    openViewer: () => exhibit().client?.viewer ?? null,
    keepOpen: async () => exhibit().keepOpen(),
    keepLive: async () => exhibit().keepLive(),
  };
  const calls = callQueue(backend);
  const settled = (): Promise<void> => calls.written().then(() => exhibit().settle());
  const teleport: Game['teleport'] = async (to) =>
    exhibit().use(async ({ photo }) => {
      const pose = readPose(to, photo.camera.perspectivePose);
      if (photo.value.kind === 'isometric') photo.update({ kind: (exhibit().look.camera = 'orbit') });
      photo.camera.placeAt(pose);
      redraw();
    });
  return {
    ...worldApi(backend, calls),
    ...dataApi(),
    server: () => null,
    settled,
    player() {
      const { pose } = exhibit();
      // Here the player is only a camera.
      return { ...pose, feet: [...pose.position], onGround: false, standingOn: null, flying: true };
    },
    camera: () => structuredClone(exhibit().pose),
    teleport,
    target: () => null,
    hotbar: () => ({ slots: [], selected: 0 }),
    velocity: () => [0, 0, 0],
    setVelocity: refuseAsPlayer,
    configurePlayer: refuseAsPlayer,
    // A world that does not open is told of by the element.
    setCamera: (pose) => pose && void teleport(readPose(pose, exhibit().pose)).catch(() => {}),
    detachCamera: () =>
      Promise.reject(new InputError("An embedded view's camera is set by its attributes.", 'unsupported')),
    world() {
      const info = exhibit().last?.game.world();
      if (!info) throw new InputError('The world is not open yet. Wait for settled(), or for the load event.');
      return info;
    },
    findings: () => exhibit().last?.game.findings() ?? NO_FINDINGS,
    outlineBox: (from, to) => exhibit().last?.game.outlineBox(from, to),
    useResourcePacks: async (urls) => exhibit().useResourcePacks(readTexts('resourcePacks', urls)).finally(redraw),
    useShaderPack: async (url, options) => exhibit().packs.useShaderPack(url, options),
    planFilm: refuseFilm,
    playSound: async () => false,
    destroy: remove,
    time: () => formatTime(exhibit().hours),
    setTime(time) {
      exhibit().look.hours = parseTime('time', time);
      redraw();
    },
    weather: () => exhibit().weather,
    setWeather(weather, seconds) {
      exhibit().changeWeather(...readWeatherChange(weather, seconds));
      redraw();
    },
    settings: () => ({ ...exhibit().graphics.value.settings }),
    set(key, value) {
      changeSetting(exhibit().graphics, key, value);
      redraw();
    },
    stats: () => exhibit().picture.stats,
    async screenshot(options) {
      if (options === undefined) checkLaidOut(canvas);
      await settled();
      if (options === undefined) return toPng(canvas);
      return exhibit()
        .use(({ game }) => game.screenshot(options))
        .finally(redraw);
    },
  };
}
