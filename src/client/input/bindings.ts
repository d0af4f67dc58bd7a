/**
 * What sets off each action: keys by `event.code`, so that they stay in place on any layout, mouse buttons, the wheel,
 * and a gamepad's buttons by their numbers in the standard mapping.
 */
export const DEFAULT_BINDINGS = {
  forward: ['KeyW'],
  left: ['KeyA'],
  back: ['KeyS'],
  right: ['KeyD'],
  jump: ['Space', 'Pad0'],
  sneak: ['ShiftLeft', 'ShiftRight', 'Pad1'],
  // Minecraft sprints on Ctrl, but no page can keep Ctrl+W from closing its tab.
  sprint: ['KeyR', 'Pad10'],
  lookLeft: ['ArrowLeft'],
  lookRight: ['ArrowRight'],
  lookUp: ['ArrowUp'],
  lookDown: ['ArrowDown'],
  break: ['Mouse0', 'Pad7'],
  place: ['Mouse2', 'Pad6'],
  pick: ['Mouse1', 'Pad2'],
  undo: ['KeyZ', 'Pad14'],
  redo: ['KeyY', 'Pad15'],
  select: ['KeyB'],
  export: ['KeyX'],
  copy: ['KeyC'],
  revert: ['KeyU'],
  rotate: ['KeyT'],
  mirror: ['KeyF'],
  putAway: ['KeyQ'],
  photo: ['KeyO'],
  inventory: ['KeyE', 'Pad3'],
  map: ['KeyM', 'Pad8'],
  command: ['Slash'],
  chat: ['Enter'],
  players: ['Tab', 'Pad11'],
  pause: ['KeyP', 'Pad9'],
  hideHud: ['F1', 'Pad13'],
  screenshot: ['F2'],
  debug: ['F3'],
  perspective: ['F5', 'Pad12'],
  nextSlot: ['WheelDown', 'Pad5'],
  previousSlot: ['WheelUp', 'Pad4'],
  slot1: ['Digit1'],
  slot2: ['Digit2'],
  slot3: ['Digit3'],
  slot4: ['Digit4'],
  slot5: ['Digit5'],
  slot6: ['Digit6'],
  slot7: ['Digit7'],
  slot8: ['Digit8'],
  slot9: ['Digit9'],
};

export type Action = keyof typeof DEFAULT_BINDINGS;
export type Bindings = Record<Action, string[]>;

export function actionFor(bindings: Bindings, code: string): Action | undefined {
  return (Object.keys(bindings) as Action[]).find((action) => bindings[action].includes(code));
}

export function isPadCode(code: string): boolean {
  return code.startsWith('Pad');
}

/** Gives an action this code in place of its others of that device. An action that had the code gets those in exchange. */
export function rebind(bindings: Bindings, action: Action, code: string): Bindings {
  const isSameDevice = (other: string): boolean => isPadCode(other) === isPadCode(code);
  const freed = bindings[action].filter((other) => isSameDevice(other) && other !== code);
  const holder = actionFor(bindings, code);
  return {
    ...bindings,
    ...(holder && { [holder]: [...bindings[holder].filter((other) => other !== code), ...freed] }),
    [action]: [code, ...bindings[action].filter((other) => !isSameDevice(other))],
  };
}

/** What the devices drive. Times are those of the events, so that a slow frame does not bend them. */
export interface Controlled {
  press(action: Action, atMs: number): void;
  release(action: Action, atMs: number): void;
  /** Degrees to the right and down. */
  turn(right: number, down: number): void;
  /** A stick's lean, each way from −1 to 1. */
  steer(forward: number, right: number): void;
}
