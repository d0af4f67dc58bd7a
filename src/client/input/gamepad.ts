import type { Switchboard } from './switchboard';

export type MenuCommand = 'up' | 'down' | 'left' | 'right' | 'accept' | 'back';

const DEAD_ZONE = 0.18;
const TURN_DEGREES_PER_SECOND = 200;
/** By the standard mapping. Start goes back too, so the button that paused also resumes. */
const MENU_BUTTONS: Record<number, MenuCommand> = {
  0: 'accept',
  1: 'back',
  9: 'back',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
const MENU_LEAN = 0.6;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;

/** A round dead zone, with the rest of the travel stretched to start from nothing. */
function lean(x = 0, y = 0): [number, number] {
  const length = Math.hypot(x, y);
  const scale = length > DEAD_ZONE ? Math.min((length - DEAD_ZONE) / (1 - DEAD_ZONE), 1) / length : 0;
  return [x * scale, y * scale];
}

/** Reads the gamepads, which send no events. All that are connected act as one. */
export class Gamepads {
  private pressed = new Set<number>();
  private wasSteering = false;
  private repeating: { command: MenuCommand; dueMs: number } | null = null;
  private lastMs = 0;

  constructor(
    private readonly board: Switchboard,
    private readonly onUsed: () => void,
    private readonly onMenuCommand: (command: MenuCommand) => void,
  ) {}

  poll(nowMs: number): void {
    const { board } = this;
    // An insecure page has no gamepads.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const pressed = new Set(
      pads.flatMap(({ buttons }) => buttons.flatMap((button, index) => (button.pressed ? index : []))),
    );
    // A wheel or a throttle rests away from the middle of its axes.
    const sticks = pads.filter(({ mapping }) => mapping === 'standard');
    const axis = (index: number): number => sticks.reduce((sum, { axes }) => sum + (axes[index] ?? 0), 0);
    const [move, look] = [lean(axis(0), axis(1)), lean(axis(2), axis(3))];
    const seconds = Math.min(nowMs - this.lastMs, 250) / 1000;
    this.lastMs = nowMs;

    for (const button of this.pressed) if (!pressed.has(button)) board.release(`Pad${button}`, nowMs);
    const fresh = [...pressed].filter((button) => !this.pressed.has(button));
    this.pressed = pressed;
    const isSteering = Math.hypot(...move) > 0;
    if (fresh.length > 0 || isSteering) this.onUsed();
    if (fresh.length > 0 && board.offer(`Pad${fresh[0]}`)) return this.holdOff();
    if (!board.isPlaying) return this.driveMenus(fresh, move, nowMs);

    this.holdOff();
    for (const button of fresh) board.press(`Pad${button}`, nowMs);
    // Only when it changes hands, or an idle pad would cancel the touch stick.
    if (isSteering || this.wasSteering) board.playing?.steer(-move[1], move[0]);
    this.wasSteering = isSteering;
    // Squared, for fine aim near the middle.
    const rate = Math.hypot(...look) * TURN_DEGREES_PER_SECOND * seconds;
    if (rate > 0) board.playing?.turn(look[0] * rate, look[1] * rate);
  }

  /** A direction that is already held when a menu gets the pad must not move it. */
  private holdOff(): void {
    const command = this.heldDirection([0, 0]);
    this.repeating = command ? { command, dueMs: Infinity } : null;
  }

  private heldDirection([x, y]: [number, number]): MenuCommand | undefined {
    const button = [...this.pressed].find((index) => index >= 12 && index <= 15);
    if (button !== undefined) return MENU_BUTTONS[button];
    if (Math.hypot(x, y) < MENU_LEAN) return undefined;
    return Math.abs(x) > Math.abs(y) ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up';
  }

  private driveMenus(fresh: number[], move: [number, number], nowMs: number): void {
    for (const button of fresh) if (button < 12 && MENU_BUTTONS[button]) this.onMenuCommand(MENU_BUTTONS[button]);
    const command = this.heldDirection(move);
    const isNew = command !== this.repeating?.command;
    if (!command) this.repeating = null;
    else if (isNew || nowMs >= (this.repeating?.dueMs ?? 0)) {
      this.repeating = { command, dueMs: nowMs + (isNew ? FIRST_REPEAT_MS : REPEAT_MS) };
      this.onMenuCommand(command);
    }
  }
}
