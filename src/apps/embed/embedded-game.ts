import { blockAccess, readPose } from '../../client/game/game-api';
import { toPng } from '../../client/view/draw-still';
import type { Game } from '../../api/game';
import { parseTime } from '../../protocol/parse';
import { parsePreset, parseSetting, PRESETS } from '../../protocol/settings';
import type { Exhibit } from './exhibit';

export interface View {
  canvas: HTMLCanvasElement;
  /** Throws if the element shows nothing. */
  exhibit(): Exhibit;
  redraw(): void;
}

export function createEmbeddedGame({ canvas, exhibit, redraw }: View): Game {
  const blocks = blockAccess((work) => exhibit().use(work));
  const settled = async (): Promise<void> => exhibit().refresh();
  return {
    ...blocks,
    settled,
    setBlock: (...given) => blocks.setBlock(...given).then(redraw),
    player: () => ({ ...exhibit().pose, onGround: false, flying: true }),
    teleport: async (to) =>
      exhibit().use(async (_, photo) => {
        photo.camera.placeAt(readPose(to, photo.camera.perspectivePose));
        if (photo.value.camera === 'isometric') photo.camera.kind = exhibit().look.camera = 'orbit';
        redraw();
      }),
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
