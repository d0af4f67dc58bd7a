import styles from './controls.css?inline';
import type { Devices } from './devices';
import type { OwnButton } from './own-buttons';
import { createHeldButton, createTouchControls } from './touch-controls';

const OWN_STYLES = `
  :host { position: fixed; container-type: size; pointer-events: none; color: #fff; -webkit-user-select: none; user-select: none; }
  .touch button { pointer-events: auto; color: inherit; font: 20px system-ui; }
  .own { margin-bottom: 156px; flex-flow: row-reverse wrap-reverse; }
  @container (height < 280px) { .own { margin: 0 70px 0 0; } }`;

/** The crosshair and the controls for fingers, laid over a canvas without touching the layout of its page. */
export class Overlay {
  private readonly element = document.createElement('div');
  private readonly touch = Object.assign(document.createElement('div'), { className: 'touch' });

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly devices: Devices,
    buttons: OwnButton[],
    signal: AbortSignal,
  ) {
    const root = this.element.attachShadow({ mode: 'open' });
    // A page that forbids inline styles still allows these.
    root.adoptedStyleSheets = [new CSSStyleSheet()];
    root.adoptedStyleSheets[0].replaceSync(styles + OWN_STYLES);
    const own = Object.assign(document.createElement('div'), { className: 'thumb own' });
    for (const { action, name, icon } of buttons)
      if (icon) own.append(createHeldButton(devices.board, action, name, icon));
    this.touch.append(...createTouchControls(devices.board), own);
    root.append(Object.assign(document.createElement('div'), { className: 'crosshair' }), this.touch);

    const place = (): void => this.place();
    const sizes = new ResizeObserver(place);
    sizes.observe(canvas);
    for (const type of ['scroll', 'resize']) addEventListener(type, place, { capture: true, passive: true, signal });
    devices.subscribe(place);
    signal.addEventListener('abort', () => {
      sizes.disconnect();
      this.element.remove();
    });
  }

  show(isShown: boolean): void {
    if (isShown) this.canvas.after(this.element);
    else this.element.remove();
    this.place();
  }

  holds(target: EventTarget | undefined): boolean {
    return target === this.element;
  }

  private place(): void {
    const { element } = this;
    if (!element.isConnected) return;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    Object.assign(element.style, { left: 0, top: 0, width: `${width}px`, height: `${height}px` });
    // Inside an element that is transformed, what is fixed counts from that element's corner.
    const origin = element.getBoundingClientRect();
    Object.assign(element.style, { left: `${left - origin.left}px`, top: `${top - origin.top}px` });
    this.touch.hidden = this.devices.value.kind !== 'touch';
  }
}
