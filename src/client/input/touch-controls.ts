import type { Action } from './bindings';
import type { Switchboard } from './switchboard';

/** In stick radii. Pushing on past the rim sprints. */
const SPRINT_REACH = 1.45;

function createStick(board: Switchboard): HTMLElement {
  const base = Object.assign(document.createElement('div'), { className: 'stick', ariaLabel: 'Walk' });
  const knob = base.appendChild(document.createElement('div'));
  const follow = (event: PointerEvent): void => {
    if (event.type === 'pointerdown') base.setPointerCapture(event.pointerId);
    const isHeld = base.hasPointerCapture(event.pointerId) && ['pointerdown', 'pointermove'].includes(event.type);
    const { left, top, width } = base.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top].map((offset) => (isHeld ? (offset * 2) / width - 1 : 0));
    const reach = Math.hypot(x, y);
    const [right, down] = [x, y].map((value) => value / Math.max(reach, 0.7));
    knob.style.translate = `${right * 60}% ${down * 60}%`;
    board.playing?.steer(-down, right);
    if (reach > SPRINT_REACH) board.press('TouchSprint', event.timeStamp, 'sprint');
    else board.release('TouchSprint', event.timeStamp);
  };
  base.onpointerdown = base.onpointermove = base.onpointerup = base.onpointercancel = follow;
  return base;
}

export function createHeldButton(board: Switchboard, action: Action, label: string, glyph: string): HTMLElement {
  const button = Object.assign(document.createElement('button'), {
    ariaLabel: label,
    tabIndex: -1,
    textContent: glyph,
  });
  button.dataset.repeats = '';
  button.onpointerdown = ({ timeStamp }) => board.press(`Touch${label}`, timeStamp, action);
  button.onpointerup = button.onpointercancel = ({ timeStamp }) => board.release(`Touch${label}`, timeStamp);
  return button;
}

/** A stick for the left thumb, and two buttons for the right. `controls.css` styles them. */
export function createTouchControls(board: Switchboard): HTMLElement[] {
  const thumb = Object.assign(document.createElement('div'), { className: 'thumb' });
  thumb.append(createHeldButton(board, 'jump', 'Jump', '▲'), createHeldButton(board, 'sneak', 'Sneak', '▼'));
  return [createStick(board), thumb];
}
