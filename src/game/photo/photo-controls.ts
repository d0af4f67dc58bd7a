import { type Action, listenToOrbit, listenToTaps, type Switchboard } from '../../client/shell';
import type { DetachedCamera } from '../../api/camera';

const KEY_TURN_DEGREES_PER_SECOND = 70;
/** With the arrow keys left to the panel, these turn and zoom the camera by keyboard alone. */
const TURN_KEYS = { left: 'KeyJ', right: 'KeyL', up: 'KeyI', down: 'KeyK', nearer: 'Equal', further: 'Minus' };

/** Moves photo mode's camera by the mouse, fingers and keys. Returns the function to call each frame. */
export function controlPhotoCamera(
  camera: DetachedCamera,
  canvas: HTMLElement,
  board: Switchboard,
  onTap: (event: PointerEvent) => void,
  signal: AbortSignal,
): (elapsedSeconds: number) => void {
  const down = new Set<string>();
  listenToOrbit(canvas, camera, signal);
  listenToTaps(canvas, onTap, signal);
  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, target, ctrlKey, metaKey } = event;
    const isTyped = target instanceof HTMLInputElement && target.selectionStart !== null;
    // Space presses whichever control has the focus.
    if (isTyped || (code === 'Space' && target !== document.body) || ctrlKey || metaKey) return;
    down.add(code);
    // A letter would also pick from a list that has the focus.
    if (target instanceof HTMLSelectElement && code.startsWith('Key')) event.preventDefault();
  };
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', ({ code }) => down.delete(code), { signal });
  addEventListener('blur', () => down.clear(), { signal });

  return (seconds) => {
    const holds = (action: Action): number => Number([...down].some((code) => board.actionFor(code) === action));
    const axis = (less: string, more: string): number => (Number(down.has(more)) - Number(down.has(less))) * seconds;
    const [forward, right] = [holds('forward') - holds('back'), holds('right') - holds('left')];
    // Shift also turns a drag into a slide, which must not sink the camera.
    const up = camera.state.kind === 'free' ? holds('jump') - holds('sneak') : 0;
    const pace = seconds * (holds('sprint') ? 3 : 1);
    camera.fly(forward * pace, right * pace, up * pace);
    camera.turn(
      axis(TURN_KEYS.left, TURN_KEYS.right) * KEY_TURN_DEGREES_PER_SECOND,
      axis(TURN_KEYS.up, TURN_KEYS.down) * KEY_TURN_DEGREES_PER_SECOND,
    );
    camera.zoom(Math.exp(axis(TURN_KEYS.nearer, TURN_KEYS.further)));
  };
}
