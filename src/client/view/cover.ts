const HOST_STYLES = ':host { position: fixed; pointer-events: none; -webkit-user-select: none; user-select: none; }';

/** An element that lies over a canvas, without touching the layout of its page. */
export class Cover {
  readonly element = document.createElement('div');
  readonly root = this.element.attachShadow({ mode: 'open' });
  /** Of the canvas, in CSS pixels. */
  width = 0;
  height = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    styles: string,
    signal: AbortSignal,
  ) {
    // A page that forbids inline styles still allows these.
    this.root.adoptedStyleSheets = [new CSSStyleSheet()];
    this.root.adoptedStyleSheets[0].replaceSync(HOST_STYLES + styles);
    const place = (): void => this.place();
    const sizes = new ResizeObserver(place);
    sizes.observe(canvas);
    for (const type of ['scroll', 'resize']) addEventListener(type, place, { capture: true, passive: true, signal });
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

  place(): void {
    const { element } = this;
    if (!element.isConnected) return;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    Object.assign(this, { width, height });
    Object.assign(element.style, { left: 0, top: 0, width: `${width}px`, height: `${height}px` });
    // Inside an element that is transformed, what is fixed counts from that element's corner.
    const origin = element.getBoundingClientRect();
    Object.assign(element.style, { left: `${left - origin.left}px`, top: `${top - origin.top}px` });
  }
}
