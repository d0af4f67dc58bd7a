/** Each action's keys by `event.code`, so that they stay in place on any layout, or its mouse button. */
export const DEFAULT_BINDINGS = {
  forward: ['KeyW'],
  left: ['KeyA'],
  back: ['KeyS'],
  right: ['KeyD'],
  jump: ['Space'],
  sneak: ['ShiftLeft', 'ShiftRight'],
  // Minecraft sprints on Ctrl, but no page can keep Ctrl+W from closing its tab.
  sprint: ['KeyR'],
  break: ['Mouse0'],
  pick: ['Mouse1'],
  place: ['Mouse2'],
  inventory: ['KeyE'],
  debug: ['F3'],
  perspective: ['F5'],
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

/** What an input device drives. Times are those of the events, so that a slow frame does not bend them. */
export interface Controlled {
  press(action: Action, atMs: number): void;
  release(action: Action, atMs: number): void;
  /** Degrees to the right and down. */
  turn(right: number, down: number): void;
  /** Moves along the hotbar. */
  scroll(slots: number): void;
}
