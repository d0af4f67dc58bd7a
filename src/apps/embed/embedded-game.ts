import { dataApi } from '../../client/game/data-api';
import { readPose, readTexts } from '../../client/game/read-arguments';
import type { ScriptEvents } from '../../client/game/script-events';
import { worldApi } from '../../client/game/world-api';
import { InputError } from '../../core/input-error';
import { toPng } from '../../client/view/draw-still';
import type { Game } from '../../api/game';
import { parseTime } from '../../core/parse';
import { parsePreset, parseSetting, PRESETS } from '../../render/settings';
import type { Exhibit } from './exhibit';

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

export function createEmbeddedGame({ canvas, exhibit, redraw, events, remove }: View): Game {
  const settled = async (): Promise<void> => exhibit().settle();
  const teleport: Game['teleport'] = async (to) =>
    exhibit().use(async (_, photo) => {
      photo.camera.placeAt(readPose(to, photo.camera.perspectivePose));
      if (photo.value.camera === 'isometric') photo.camera.kind = exhibit().look.camera = 'orbit';
      redraw();
    });
  return {
    ...worldApi({
      events,
      redraw,
      withViewer: (work) => exhibit().use(work),
      openViewer: () => exhibit().viewer,
      keepOpen: async () => exhibit().keepOpen(),
      keepLive: async () => exhibit().keepLive(),
    }),
    ...dataApi(null),
    settled,
    player() {
      const { pose } = exhibit();
      // Here the player is only a camera.
      return { ...pose, feet: [...pose.position], onGround: false, standingOn: null, flying: true };
    },
    teleport,
    velocity: () => [0, 0, 0],
    setVelocity: refuseAsPlayer,
    configurePlayer: refuseAsPlayer,
    // A world that does not open is told of by the element.
    setCamera: (pose) => pose && void teleport(readPose(pose, exhibit().pose)).catch(() => {}),
    useResourcePacks: async (urls) => exhibit().useResourcePacks(readTexts('resourcePacks', urls)).finally(redraw),
    useShaderPack: async (url, options) => exhibit().useShaderPack(url, options),
    destroy: remove,
    setTime(time) {
      exhibit().look.hours = parseTime('time', time);
      redraw();
    },
    set(key, value) {
      const changes = key === 'preset' ? PRESETS[parsePreset(key, value)] : parseSetting(key, value);
      exhibit().settings = { ...exhibit().settings, ...changes };
      redraw();
    },
    stats: () => exhibit().stats,
    screenshot: () => settled().then(() => toPng(canvas)),
  };
}
