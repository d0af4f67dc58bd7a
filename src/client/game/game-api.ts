import type { Game } from '../../api/game';
import type { Pose } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import { formatState } from '../../engine/blocks/states';
import { bodyBounds, TICKS_PER_SECOND } from '../../engine/physics/player-motion';
import { supportingCell } from '../../engine/physics/support';
import { numberBetween, parseBoolean, parseTime, refuse } from '../../core/parse';
import { parsePreset, parseSetting } from '../../render/settings';
import type { Client } from '../client';
import { configurePlayer } from '../player/configure-player';
import { placeOf } from '../saves/autosave';
import { dataApi } from './data-api';
import { readPose } from './read-arguments';
import { worldApi } from './world-api';

const parseSpeed = numberBetween(-1000, 1000);

/** What depends on who started the game. */
export interface GameOwner extends Pick<Game, 'useResourcePacks' | 'useShaderPack' | 'destroy'> {
  /** A camera of the owner's that now stands in for the player. */
  camera?(): { pose: Pose; perspectivePose: Pose } | undefined;
}

/** The public face of a client. */
export function gameApi(client: Client, { camera, ...owned }: GameOwner): Game {
  const { viewer, play, view } = client;
  const catchUp = (): void => play.advanceTo(performance.now());
  return {
    ...worldApi({
      events: client.scriptEvents,
      withViewer: (work) => work(viewer),
      openViewer: () => viewer,
      keepOpen: async () => viewer,
      keepLive: async () => viewer,
      redraw() {},
    }),
    ...dataApi(client.save),
    ...owned,
    settled: () => view.settled(),

    player() {
      catchUp();
      const { body } = play.player;
      const { feet, onGround, flying } = body;
      const position = onGround ? supportingCell(viewer.nearby, bodyBounds(body)) : null;
      const standingOn = position && { position, state: formatState(viewer.nearby.getBlock(...position)) };
      return { ...(camera?.() ?? play.player).pose, feet: [...feet], onGround, standingOn, flying };
    },

    async teleport(to) {
      catchUp();
      const pose = readPose(to, camera?.()?.perspectivePose ?? placeOf(play));
      await client.teleport(pose, parseBoolean('flying', to.flying ?? play.player.body.flying));
    },

    velocity() {
      const { velocity, onGround } = play.player.body;
      // Standing, a body holds the pull that the ground will take away at the next tick.
      return velocity.map(
        (speed, axis) => (axis === 1 && onGround ? Math.max(speed, 0) : speed) * TICKS_PER_SECOND,
      ) as Vec3;
    },

    setVelocity(velocity) {
      if (!Array.isArray(velocity) || velocity.length !== 3) refuse('velocity', 'three numbers', velocity);
      play.player.body.velocity = velocity.map((speed) => parseSpeed('velocity', speed) / TICKS_PER_SECOND) as Vec3;
    },

    configurePlayer: (options) => configurePlayer(play, options),

    setCamera(pose) {
      const { visuals } = play;
      if (pose === null && !play.player.exists) return;
      visuals.fixedCamera = pose && readPose(pose, visuals.fixedCamera ?? play.player.pose);
    },

    setTime(time) {
      const hours = parseTime('time', time);
      catchUp();
      viewer.clock.set(hours);
    },

    set(key, value) {
      if (key === 'preset') view.graphics.usePreset(parsePreset(key, value));
      else view.graphics.choose(parseSetting(key, value));
    },

    stats: () => viewer.renderer.stats(view.loop.frameMs),
    screenshot: () => view.screenshot(),
  };
}
