// Loaded only when a camera is detached.
import type { CameraLook, CameraOptions, CameraPose, DetachedCamera } from '../../api/camera';
import { numberBetween, oneOf, parseBoolean, parsePitch, type Parser, parsePosition, parseYaw } from '../../core/parse';
import type { Client } from '../client';
import { fetched } from '../../core/fetched';
import { checkKeys } from '../game/read-arguments';
import { CAMERA_KINDS, parseSlice, parseWeather } from '../launch';
import { parseSamples } from '../view/still-request';
import type { LiveTracing } from './live-tracing';
import { parseAperture, parseExposure, parseDistance, parseLens, parseRoll, parseSun, parseZoom } from './parse-look';
import { Photo } from './photo';

type Parsers<Options> = { [Key in keyof Options]-?: Parser<Options[Key]> };

const orNull =
  <Value>(parse: Parser<Value>): Parser<Value | null> =>
  (name, input) =>
    input === null ? null : parse(name, input);

const LOOK: Parsers<CameraLook> = {
  kind: oneOf(CAMERA_KINDS),
  slice: orNull(parseSlice),
  clearsBackground: parseBoolean,
  hours: orNull(numberBetween(0, 24)),
  weather: orNull(parseWeather),
  sun: orNull(parseSun),
  exposure: orNull(parseExposure),
  lens: orNull(parseLens),
  aperture: orNull(parseAperture),
  focus: orNull(parseDistance),
  roll: parseRoll,
  aspect: orNull(numberBetween(0.1, 10)),
};
const OPTIONS: Parsers<CameraOptions> = {
  ...LOOK,
  framesBuild: parseBoolean,
  yaw: parseYaw,
  pitch: parsePitch,
  distance: parseDistance,
  zoom: parseZoom,
};
const POSE: Parsers<CameraPose> = {
  position: parsePosition,
  yaw: parseYaw,
  pitch: parsePitch,
  distance: parseDistance,
};

const parseShare = numberBetween(0, 1);
const parseStep = numberBetween(-1_000_000, 1_000_000);

/** What is undefined is left out. */
function readAll<Options extends object>(given: Partial<Options>, parsers: Parsers<Options>): Partial<Options> {
  checkKeys('options', given, Object.keys(parsers));
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    entries.map(([key, value]) => [key, parsers[key as keyof Options](key, value)]),
  ) as Partial<Options>;
}

export async function detachCamera(client: Client, options: CameraOptions = {}): Promise<DetachedCamera> {
  const { viewer, play, view } = client;
  const look = readAll(options, OPTIONS);
  await viewer.measureBuild();
  view.signal.throwIfAborted();
  // It starts from the scene's camera, which is still the last frame's: perhaps an isometric one, far away.
  client.usePhoto(null);
  play.arrangeScene();
  const photo = new Photo(viewer, look, viewer.display.aspect);
  const { camera } = photo;
  photo.followsEdits = true;
  client.usePhoto(photo);
  let tracing: LiveTracing | null = null;
  let traceCalls = 0;
  return {
    get state() {
      return { ...photo.value };
    },
    set: (look) => photo.update(readAll(look, LOOK)),
    get pose() {
      return camera.placement;
    },
    setPose(pose) {
      camera.placement = { ...camera.placement, ...readAll(pose, POSE) };
      photo.followed = null;
    },
    frameBuild: (from = {}) => photo.frameBuild(readAll(from, { yaw: parseYaw, pitch: parsePitch })),
    focusAt: async (x, y) =>
      photo.focusAt((parseShare('x', x) * 2 - 1) * viewer.display.aspect, 1 - parseShare('y', y) * 2),
    face: (yaw, pitch) => camera.face(parseYaw('yaw', yaw), parsePitch('pitch', pitch)),
    turn: (right, down) => camera.turn(parseStep('right', right), parseStep('down', down)),
    pan: (right, up) => camera.pan(parseStep('right', right), parseStep('up', up)),
    zoom: (factor) => camera.zoom(numberBetween(0, Infinity)('factor', factor)),
    fly: (forward, right, up) =>
      camera.fly(parseStep('forward', forward), parseStep('right', right), parseStep('up', up)),
    async trace(samples) {
      const wanted = orNull(parseSamples)('samples', samples);
      const call = ++traceCalls;
      const { LiveTracing } = await fetched(import('./live-tracing'));
      if (call !== traceCalls || client.photo !== photo) return;
      if (wanted !== null && tracing) return tracing.refineTo(wanted);
      view.loop.painter = tracing = wanted === null ? null : new LiveTracing(view, photo, wanted);
      if (!tracing) photo.update({ trace: null });
    },
    stopTracing: () => tracing?.stop(),
    release: () => void (client.photo === photo && client.usePhoto(null)),
  };
}
