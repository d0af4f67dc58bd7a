import type { Speaker } from '../audio/speaker';
import type { Client } from '../client';
import { type Action, type Bindings, DEFAULT_BINDINGS } from './bindings';
import { Devices } from './devices';
import { Overlay } from './overlay';
import type { OwnButton } from './own-buttons';
import { PointerLock } from './pointer-lock';

/** Every other key is left to the page, and to the game's own code. */
const USED_ACTIONS = /^(forward|left|back|right|jump|sneak|sprint|look.*|break|place|pick|.*[sS]lot\d?)$/;
const BINDINGS = {
  ...Object.fromEntries(
    Object.entries(DEFAULT_BINDINGS).map(([action, codes]) => [action, USED_ACTIONS.test(action) ? codes : []]),
  ),
  pause: ['Pad9'],
} as Bindings;

/** Controls with no menus: a click, a tap or a gamepad's button takes them, and Esc or a press elsewhere lets go. */
export function takeControls(
  { viewer, play, view, scriptEvents }: Client,
  speaker: Speaker,
  buttons: OwnButton[],
): void {
  const { canvas } = viewer.display;
  const { signal } = view;
  // The first action that has a code gets it.
  const bindings = { ...Object.fromEntries(buttons.map(({ action, codes }) => [action, codes])), ...BINDINGS };
  const devices = new Devices(canvas, () => bindings, signal);
  const overlay = new Overlay(canvas, devices, buttons, signal);
  const lock = new PointerLock(canvas, devices, setPlaying, signal);

  function setPlaying(isPlaying: boolean): void {
    if (isPlaying === devices.board.isPlaying) return;
    devices.setPlaying(isPlaying);
    overlay.show(isPlaying);
    if (!isPlaying) lock.release();
    scriptEvents.emit('controls', { isPlaying });
  }

  function start(): void {
    speaker.turnOn();
    if (devices.value.kind === 'mouse') void lock.request();
    else setPlaying(true);
  }

  function onAction(action: Action, atMs: number, isDown: boolean): void {
    const own = buttons.find((button) => button.action === action);
    if (own) scriptEvents.emit('button', { name: own.name, isDown });
    else if (!isDown) play.release(action, atMs);
    else if (action === 'pause') setPlaying(false);
    else play.press(action, atMs);
  }

  devices.control({
    ...play.controls,
    press: (action, atMs) => onAction(action, atMs, true),
    release: (action, atMs) => onAction(action, atMs, false),
  });
  devices.events.on('menuCommand', start);
  canvas.addEventListener('click', start, { signal });
  const holdPageStill = (event: KeyboardEvent): unknown =>
    devices.board.isPlaying && /^(Page(Up|Down)|Home|End)$/.test(event.key) && event.preventDefault();
  addEventListener('keydown', holdPageStill, { signal });
  const isOutside = (event: Event): boolean =>
    !event.composedPath().some((target) => target === canvas || overlay.holds(target));
  addEventListener('pointerdown', (event) => isOutside(event) && setPlaying(false), { capture: true, signal });
  document.addEventListener('visibilitychange', () => document.hidden && setPlaying(false), { signal });
  signal.addEventListener('abort', () => lock.release());
}
