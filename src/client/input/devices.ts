import { Emitter } from '../../core/emitter';
import { Store } from '../../core/store';
import type { Bindings, Controlled } from './bindings';
import { listenToDragLook } from './drag-look';
import { Gamepads, type MenuCommand } from './gamepad';
import { listenToKeyboardAndMouse } from './keyboard-and-mouse';
import { Switchboard } from './switchboard';

/** "mouse" stands for the keyboard too. */
export type DeviceKind = 'mouse' | 'touch' | 'pad';

interface DeviceState {
  /** The kind that was used last. */
  kind: DeviceKind;
  /** The mouse cannot be locked here. */
  dragsToLook: boolean;
}

/** All the input devices of the page. */
export class Devices extends Store<DeviceState> {
  readonly board: Switchboard;
  /** A gamepad gives these while no game is being played. */
  readonly events = new Emitter<{ menuCommand: MenuCommand }>();

  constructor(canvas: HTMLElement, bindings: () => Bindings, signal?: AbortSignal) {
    super({
      kind: matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse',
      dragsToLook: !canvas.requestPointerLock,
    });
    this.board = new Switchboard(bindings);
    addEventListener(
      'pointerdown',
      ({ pointerType }) => this.update({ kind: pointerType === 'mouse' ? 'mouse' : 'touch' }),
      { capture: true, signal },
    );
    // A phone's keyboard types only into fields.
    addEventListener('keydown', ({ target }) => target instanceof HTMLInputElement || this.update({ kind: 'mouse' }), {
      capture: true,
      signal,
    });
    listenToKeyboardAndMouse(this.board, signal);
    listenToDragLook(canvas, this.board, () => this.value.dragsToLook, signal);

    const gamepads = new Gamepads(
      this.board,
      () => this.update({ kind: 'pad' }),
      (command) => this.events.emit('menuCommand', command),
    );
    // A browser tells of a gamepad when it is first touched. Until then, asking for them in every frame is wasted.
    let nextPoll = requestAnimationFrame(poll);
    function poll(nowMs: number): void {
      cancelAnimationFrame(nextPoll);
      if (navigator.getGamepads?.().some(Boolean)) nextPoll = requestAnimationFrame(poll);
      gamepads.poll(nowMs);
    }
    addEventListener('gamepadconnected', () => poll(performance.now()), { signal });
    signal?.addEventListener('abort', () => cancelAnimationFrame(nextPoll));
  }

  control(game: Controlled | null): void {
    this.setPlaying(false);
    this.board.game = game;
  }

  setPlaying(isPlaying: boolean): void {
    if (this.board.isPlaying && !isPlaying) this.board.releaseAll(performance.now());
    this.board.isPlaying = isPlaying;
  }
}
