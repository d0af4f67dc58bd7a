import { hasAllBlocks } from '../../content/blocks/all-blocks';
import { isBlockName } from '../../engine/blocks/state-registry';
import { parseState } from '../../engine/blocks/states';
import type { Pose } from '../../core/camera';
import { type Vec3, WORLD_LIMIT } from '../../core/coordinates';
import { unpackLight } from '../../core/light-value';
import { withOtherHalf } from '../../engine/rules/block-edits';
import type { Game } from '../../api/game';
import { numberBetween, parseBoolean, parsePitch, parsePosition, parseTime, parseYaw } from '../../protocol/parse';
import { parsePreset, parseSetting } from '../../protocol/settings';
import { checkHeight, namesItsHalf, namesItsShape } from '../../game/commands/arguments';
import { loadArt } from '../world/load-art';
import { placeOf } from '../saves/autosave';
import type { Session } from '../../game/session';
import type { Viewer } from '../view/viewer';

const parseCoordinate = numberBetween(-WORLD_LIMIT, WORLD_LIMIT);

function toCell(...point: Vec3): Vec3 {
  return point.map((value, axis) => Math.floor(parseCoordinate('xyz'[axis], value))) as Vec3;
}

/** The part of a `Game` that reads and writes blocks. Its calls reach the host in the order that they were made. */
export function blockAccess(
  withViewer: <Result>(work: (viewer: Viewer) => Promise<Result>) => Promise<Result>,
): Pick<Game, 'getBlock' | 'setBlock' | 'getLight'> {
  let last: Promise<unknown> = Promise.resolve();
  function inTurn<Result>(needsAllBlocks: boolean, send: (viewer: Viewer) => Promise<Result>): Promise<Result> {
    const ready = last.then(() => (needsAllBlocks ? loadArt() : undefined));
    last = ready.catch(() => {});
    return ready.then(() => withViewer(send));
  }
  const read = (...point: Vec3): Promise<{ state: string; light: number }> =>
    inTurn(false, ({ host }) => host.ask('read', toCell(...point)));
  return {
    getBlock: async (x, y, z) => (await read(x, y, z)).state,
    getLight: async (x, y, z) => unpackLight((await read(x, y, z)).light),
    setBlock: (x, y, z, state) =>
      inTurn(!hasAllBlocks() && !isBlockName(String(state).replace(/^minecraft:|\[.*/g, '')), (viewer) => {
        const text = String(state);
        const edit = { position: toCell(x, y, z), state: parseState(text) };
        const edits = namesItsHalf(text) ? [edit] : withOtherHalf(edit);
        for (const { position } of edits) checkHeight(viewer.nearby, position[1]);
        return viewer.edit(edits, namesItsShape(text));
      }),
  };
}

/** Checks what a script gave `teleport`. What it left out stays as it is. */
export function readPose(to: Partial<Pose>, current: Pose): Pose {
  const { position, yaw = current.yaw, pitch = current.pitch } = { ...to };
  return {
    position: position === undefined ? current.position : parsePosition('position', position),
    yaw: parseYaw('yaw', yaw),
    pitch: parsePitch('pitch', pitch),
  };
}

export function createGame(session: Session): Game {
  const { viewer, play, view } = session;
  return {
    ...blockAccess((work) => work(viewer)),
    settled: () => view.settled(),

    player() {
      play.advanceTo(performance.now());
      const { onGround, flying } = play.player.body;
      return { ...(session.photoMode.photo?.camera ?? play.player).pose, onGround, flying };
    },

    async teleport(to) {
      play.advanceTo(performance.now());
      const pose = readPose(to, session.photoMode.photo?.camera.perspectivePose ?? placeOf(play));
      await session.teleport(pose, parseBoolean('flying', to.flying ?? play.player.body.flying));
    },

    setTime(time) {
      const hours = parseTime('time', time);
      play.advanceTo(performance.now());
      viewer.scene.hours = hours;
    },

    set(key, value) {
      if (key === 'preset') view.graphics.usePreset(parsePreset(key, value));
      else view.graphics.choose(parseSetting(key, value));
    },

    stats: () => viewer.renderer.stats(view.loop.frameMs),
    screenshot: () => view.screenshot(),
  };
}
