import { formatState, parseState } from '../blocks/states';
import { type Vec3, WORLD_LIMIT } from '../core/coordinates';
import { InputError } from '../core/input-error';
import { type LightLevels, unpackLight } from '../core/light-value';
import { numberBetween, parseBoolean, parsePitch, parsePosition, parseTime, parseYaw } from '../protocol/parse';
import { parsePreset, parseSetting } from '../protocol/settings';
import type { Stats } from '../protocol/stats';
import { namesItsShape } from './commands/arguments';
import type { Session } from './session';

/** What scripts can do with a running game. Bad arguments throw, or reject, and change nothing. */
export interface Game {
  /** Resolves once everything in view is loaded, lit, meshed and drawn. */
  settled(): Promise<void>;
  getBlock(x: number, y: number, z: number): Promise<string>;
  setBlock(x: number, y: number, z: number, state: string): Promise<void>;
  getLight(x: number, y: number, z: number): Promise<LightLevels>;
  /** `position` is the eye's. */
  player(): { position: Vec3; yaw: number; pitch: number; onGround: boolean; flying: boolean };
  teleport(to: { position: Vec3; yaw?: number; pitch?: number; flying?: boolean }): Promise<void>;
  setTime(time: string): void;
  set(key: string, value: string | number | boolean): void;
  stats(): Stats;
  screenshot(): Promise<Blob>;
}

const parseCoordinate = numberBetween(-WORLD_LIMIT, WORLD_LIMIT);

function toCell(...point: Vec3): Vec3 {
  return point.map((value, axis) => Math.floor(parseCoordinate('xyz'[axis], value))) as Vec3;
}

export function createGame(session: Session): Game {
  const { viewer, play, view } = session;
  return {
    settled: () => view.settled(),
    getBlock: async (x, y, z) => formatState((await viewer.host.ask('read', toCell(x, y, z))).state),
    getLight: async (x, y, z) => unpackLight((await viewer.host.ask('read', toCell(x, y, z))).light),

    async setBlock(x, y, z, state) {
      const position = toCell(x, y, z);
      const { minY, maxY } = viewer.nearby;
      if (position[1] < minY || position[1] > maxY) throw new InputError(`y must be from ${minY} to ${maxY}, not ${y}`);
      await viewer.edit([{ position, state: parseState(String(state)) }], namesItsShape(String(state)));
    },

    player() {
      play.advanceTo(performance.now());
      const { onGround, flying } = play.player.body;
      return { ...play.player.pose, onGround, flying };
    },

    async teleport(to) {
      const {
        position,
        yaw = play.player.yaw,
        pitch = play.player.pitch,
        flying = play.player.body.flying,
      } = { ...to };
      const pose = {
        position: parsePosition('position', position),
        yaw: parseYaw('yaw', yaw),
        pitch: parsePitch('pitch', pitch),
      };
      await session.teleport(pose, parseBoolean('flying', flying));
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
