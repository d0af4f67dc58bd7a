import { Cover } from '../view/cover';
import styles from './controls.css?inline';
import type { Devices } from './devices';
import type { OwnButton } from './own-buttons';
import { createHeldButton, createTouchControls } from './touch-controls';

const OWN_STYLES = `
  :host { container-type: size; color: #fff; }
  .touch button { pointer-events: auto; color: inherit; font: 20px system-ui; }
  .own { margin-bottom: 156px; flex-flow: row-reverse wrap-reverse; }
  @container (height < 280px) { .own { margin: 0 70px 0 0; } }`;

/** The crosshair and the controls for fingers. */
export class Overlay extends Cover {
  constructor(canvas: HTMLCanvasElement, devices: Devices, buttons: OwnButton[], signal: AbortSignal) {
    super(canvas, styles + OWN_STYLES, signal);
    const touch = Object.assign(document.createElement('div'), { className: 'touch' });
    const own = Object.assign(document.createElement('div'), { className: 'thumb own' });
    for (const { action, name, icon } of buttons)
      if (icon) own.append(createHeldButton(devices.board, action, name, icon));
    touch.append(...createTouchControls(devices.board), own);
    this.root.append(Object.assign(document.createElement('div'), { className: 'crosshair' }), touch);
    const follow = (): void => {
      touch.hidden = devices.value.kind !== 'touch';
      this.place();
    };
    devices.subscribe(follow);
    follow();
  }

  holds(target: EventTarget | undefined): boolean {
    return target === this.element;
  }
}
