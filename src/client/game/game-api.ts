import type { Game } from '../../api/game';
import { lookDirection } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import { CodedError } from '../../core/input-error';
import { formatState } from '../../engine/blocks/states';
import { bodyBounds, TICKS_PER_SECOND } from '../../engine/physics/player-motion';
import { supportingCell } from '../../engine/physics/support';
import { raycast } from '../../engine/physics/raycast';
import { formatTime, numberBetween, parseBoolean, parseTime, refuse } from '../../core/parse';
import { parsePreset, parseSetting } from '../../render/settings';
import type { Client } from '../client';
import { configurePlayer, parseReach } from '../player/configure-player';
import { placeOf } from '../saves/autosave';
import { fetched } from '../../core/fetched';
import { checkLaidOut } from '../view/canvas-picture';
import type { Graphics } from '../view/graphics';
import { toBlockHit } from './block-api';
import { describeWorld } from './map-api';
import { dataApi } from './data-api';
import { inhabit, registeredInhabitants } from './inhabitants';
import { checkKeys, readBox, readPose, readWeatherChange } from './read-arguments';
import { worldApi } from './world-api';

const parseSpeed = numberBetween(-1000, 1000);

/** What depends on who started the game. */
export type GameOwner = Pick<Game, 'useResourcePacks' | 'useShaderPack' | 'destroy'>;

export function changeSetting(graphics: Graphics, key: string, value: unknown): void {
  if (key === 'preset') graphics.usePreset(parsePreset(key, value));
  else graphics.choose(parseSetting(key, value));
}

/** The public face of a client. */
export function gameApi(client: Client, owned: GameOwner & Pick<Game, 'planFilm' | 'playSound'>): Game {
  const { viewer, play, view, calls, save, visit } = client;
  const catchUp = (): void => play.advanceTo(performance.now());
  const world = worldApi(client.backend, calls);
  const game: Game = {
    ...world,
    ...dataApi(save?.record.data ?? viewer.savedData, async (data) => {
      save?.updateRecord({ data });
      if (save && !(await save.tryToWrite())) throw new CodedError(String(save.status.value.writeProblem), 'storage');
    }),
    ...owned,
    server: () => null,
    settled: () => calls.inTurn([], () => view.settled()),
    world: () => describeWorld(viewer),
    findings: () => viewer.host.findings.value,
    hotbar: () => play.hotbar.state,
    outlineBox: (from, to) => void client.outlines.push(readBox(from, to)),
    detachCamera: async (options) => (await fetched(import('../photo/detach-camera'))).detachCamera(client, options),

    player() {
      catchUp();
      const { body } = play.player;
      const { feet, onGround, flying } = body;
      const position = onGround ? supportingCell(viewer.nearby, bodyBounds(body)) : null;
      const standingOn = position && { position, state: formatState(viewer.nearby.getBlock(...position)) };
      return { ...(client.photo?.camera ?? play.player).pose, feet: [...feet], onGround, standingOn, flying };
    },

    target(options = {}) {
      checkKeys('options', options, ['reach', 'solidOnly']);
      const reach = parseReach('reach', options.reach ?? play.builder.reachBlocks);
      const shape = parseBoolean('solidOnly', options.solidOnly ?? false) ? 'collision' : 'outline';
      const { position, yaw, pitch } = play.player.pose;
      const hit = raycast(viewer.nearby, position, lookDirection(yaw, pitch), reach, shape);
      return hit && toBlockHit(hit, formatState(hit.state));
    },

    async teleport(to) {
      catchUp();
      const pose = readPose(to, client.photo?.camera.perspectivePose ?? placeOf(play));
      const flying = to.flying ?? play.player.body.flying;
      await client.teleport(pose, flying === 'ifInAir' ? flying : parseBoolean('flying', flying));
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

    camera: () =>
      structuredClone(client.photo?.camera.perspectivePose ?? play.visuals.fixedCamera ?? viewer.scene.camera),

    setCamera(pose) {
      const { visuals } = play;
      if (pose === null && !play.player.exists) return;
      visuals.fixedCamera = pose && readPose(pose, visuals.fixedCamera ?? play.player.pose);
    },

    time: () => formatTime(viewer.scene.hours),

    setTime(time) {
      const hours = parseTime('time', time);
      catchUp();
      viewer.clock.set(hours);
    },

    weather: () => viewer.weather.now.kind,
    setWeather: (weather, seconds) => viewer.weather.change(...readWeatherChange(weather, seconds)),

    async setGround(ground) {
      await world.setGround(ground);
      await client.standOnGround();
    },

    settings: () => ({ ...view.graphics.value.settings }),
    set: (key, value) => changeSetting(view.graphics, key, value),
    stats: () => viewer.renderer.stats(view.loop.frameMs),

    async screenshot(options) {
      if (options !== undefined)
        return calls.inTurn([], async () => (await fetched(import('../photo/screenshot'))).screenshot(client, options));
      checkLaidOut(viewer.display.shownOn);
      return view.screenshot();
    },
  };
  // The creatures of a joined world are its server's.
  if (visit) return Object.assign(game, visit.attach(client, game));
  inhabit(viewer, registeredInhabitants, game, view.signal);
  // Creatures load after the first frame. If they cannot be fetched, the world is merely empty.
  const populate = (): void => void view.started.then(viewer.inhabitants).catch(() => {});
  view.signal.addEventListener('abort', view.graphics.subscribe(populate));
  populate();
  return game;
}
