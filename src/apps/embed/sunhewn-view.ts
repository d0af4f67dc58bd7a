import type { PackLoaders } from '../../client/game/pack-api';
import { ScriptEvents } from '../../client/game/script-events';
import { CodedError, messageOf, withCode } from '../../core/input-error';
import { listenToOrbit, type Orbitable } from '../../client/input/orbit-gestures';
import type { Game } from '../../api/game';
import type { StartHost } from '../../protocol/host-messages';
import { type Launch, parseGround, parseLaunch } from '../../client/launch';
import { SETTING_KEYS } from '../../render/settings';
import { createEmbeddedGame, type View } from './embedded-game';
import { listenToClicks } from './clicks';
import { Exhibit } from './exhibit';
import styles from './view.css?inline';
import type { SunhewnViewElement } from './view-types';

const toAttribute = (key: string): string => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** A change to one of these is made in the picture. A change to any other opens the world afresh. */
const LIVE_FIELDS: Record<string, keyof Exhibit['look']> = {
  time: 'hours',
  weather: 'weather',
  camera: 'camera',
  slice: 'slice',
  background: 'clearsBackground',
  lens: 'lens',
  aperture: 'aperture',
  focus: 'focus',
  exposure: 'exposure',
  roll: 'roll',
  sun: 'sun',
};
const LIVE_KEYS = Object.keys(LIVE_FIELDS);
const KEYS = [
  ...LIVE_KEYS,
  ...'seed caveBias terrain generator view pos yaw pitch zoom dimension ground preset resourcePack shaderPack'.split(
    ' ',
  ),
  ...SETTING_KEYS,
];
const KEY_MOVES: Record<string, (camera: Orbitable) => void> = {
  ArrowLeft: (camera) => camera.turn(-15, 0),
  ArrowRight: (camera) => camera.turn(15, 0),
  ArrowUp: (camera) => camera.turn(0, -10),
  ArrowDown: (camera) => camera.turn(0, 10),
  '+': (camera) => camera.zoom(0.8),
  '=': (camera) => camera.zoom(0.8),
  '-': (camera) => camera.zoom(1.25),
};

export function viewElementClass(startHost: StartHost, loaders: PackLoaders): CustomElementConstructor {
  return class SunhewnView extends HTMLElement implements SunhewnViewElement {
    static observedAttributes = ['src', ...KEYS.map(toAttribute)];
    readonly game: Game;
    private readonly canvas = Object.assign(document.createElement('canvas'), { tabIndex: 0 });
    private readonly status = Object.assign(document.createElement('p'), { role: 'status' });
    private readonly caption = Object.assign(document.createElement('small'), { role: 'note', part: 'note' });
    private readonly progress = Object.assign(document.createElement('progress'), { ariaLabel: 'Loaded' });
    private readonly events = new ScriptEvents();
    private readonly view: View = {
      canvas: this.canvas,
      exhibit: () => this.exhibit(),
      redraw: () => this.redraw(),
      events: this.events,
      remove: () => this.remove(),
    };
    private current: Exhibit | null = null;
    private lifetime: AbortController | null = null;
    private isInSight = false;
    private hasLoaded = false;
    private lastFailure = '';

    constructor() {
      super();
      const root = this.attachShadow({ mode: 'open' });
      // A page that forbids inline styles still allows these.
      root.adoptedStyleSheets = [new CSSStyleSheet()];
      root.adoptedStyleSheets[0].replaceSync(styles);
      root.append(this.canvas, this.caption, this.status);
      this.game = createEmbeddedGame(this.view);
      // A value that was set before this script had loaded is the element's own, and would hide the setter.
      if (Object.hasOwn(this, 'src')) {
        const { src } = this;
        Reflect.deleteProperty(this, 'src');
        this.src = src;
      }
    }

    get src(): string {
      return this.getAttribute('src') ?? '';
    }

    /** Frameworks take a property away by setting it to null or undefined. */
    set src(address: string | null | undefined) {
      if (address) this.setAttribute('src', address);
      else this.removeAttribute('src');
    }

    connectedCallback(): void {
      const { signal } = (this.lifetime = new AbortController());
      const sight = new IntersectionObserver((changes) => {
        this.isInSight = changes.at(-1)?.isIntersecting === true;
        this.current?.updateRest();
        this.refresh();
      });
      const size = new ResizeObserver(() => this.redraw());
      for (const observer of [sight, size]) {
        observer.observe(this);
        signal.addEventListener('abort', () => observer.disconnect());
      }
      this.listen(signal);
      listenToClicks(this.view, this.game, signal);
    }

    disconnectedCallback(): void {
      this.lifetime?.abort();
      this.isInSight = false;
      this.closeExhibit();
    }

    attributeChangedCallback(name: string, before: string | null, after: string | null): void {
      if (before === after) return;
      if (name === 'ground' && this.hasLoaded && this.current?.last?.game.world().build)
        this.attempt(() => this.game.setGround(parseGround(name, after ?? 'studio')));
      else if (!LIVE_KEYS.includes(name) || !this.current) this.closeExhibit();
      else this.attempt(() => this.applyLive(name, after));
      this.redraw();
    }

    private readLaunch(): Launch {
      const given = KEYS.flatMap((key) =>
        this.hasAttribute(toAttribute(key)) ? [[key, this.getAttribute(toAttribute(key))]] : [],
      );
      const packUrls = this.getAttribute('resource-pack')?.match(/\S+/g) ?? [];
      return { ...parseLaunch({ ...Object.fromEntries(given), open: this.src || undefined }, toAttribute), packUrls };
    }

    private applyLive(name: string, value: string | null): void {
      const field = LIVE_FIELDS[name];
      Object.assign(this.exhibit().look, { [field]: parseLaunch({ [name]: value ?? undefined })[field] });
    }

    private exhibit(): Exhibit {
      if (!this.isConnected) throw new CodedError('The view is in no document.', 'destroyed');
      if (this.current) return this.current;
      const { canvas, events } = this;
      this.current = new Exhibit(this.readLaunch(), {
        ...loaders,
        canvas,
        startHost,
        events,
        isInSight: () => this.isInSight,
        redraw: () => this.redraw(),
        onProgress: (share) => (this.progress.value = share),
        onFailure: (error) => this.fail(error),
      });
      if (events.isHeard('tick') || events.isHeard('frame')) this.current.keepLive().catch(() => {});
      return this.current;
    }

    private closeExhibit(): void {
      this.current?.close();
      this.current = null;
      this.hasLoaded = false;
      this.lastFailure = this.caption.textContent = '';
      this.progress.removeAttribute('value');
      this.canvas.width = this.canvas.height = 1;
    }

    private redraw(): void {
      if (this.current) this.current.picture.isStale = true;
      this.refresh();
    }

    /** Nothing is fetched or drawn for a view that cannot be seen, unless a script asks for it. */
    private refresh(): void {
      if (!this.isInSight) return;
      if (!this.hasLoaded) this.say('Loading…', false);
      this.attempt(async () => {
        const exhibit = this.exhibit();
        await exhibit.refresh().catch((error: unknown) => exhibit === this.current && Promise.reject(error));
        if (exhibit !== this.current) return;
        this.say('', false);
        this.caption.textContent = exhibit.last?.photo.value.leftOut ?? '';
        if (!this.hasLoaded) this.dispatchEvent(new Event('load'));
        this.hasLoaded = true;
      });
    }

    private attempt(work: () => unknown): void {
      new Promise((resolve) => resolve(work())).catch((error: unknown) => this.fail(error));
    }

    private fail(error: unknown): void {
      const message = messageOf(error);
      const isNews = message !== this.lastFailure;
      this.say((this.lastFailure = message), true);
      if (!isNews) return;
      this.dispatchEvent(new ErrorEvent('error', { message, error }));
      this.events.emit('error', withCode(error, 'internal'));
    }

    private say(text: string, isFailure: boolean): void {
      Object.assign(this.status, { textContent: text, hidden: text === '', role: isFailure ? 'alert' : 'status' });
      if (text && !isFailure) this.status.append(this.progress);
    }

    private listen(signal: AbortSignal): void {
      const { canvas } = this;
      const move = (change: (camera: Orbitable) => void): void => {
        if (!this.current?.camera) return;
        change(this.current.camera);
        this.redraw();
      };
      const camera: Orbitable = {
        turn: (right, down) => move((real) => real.turn(right, down)),
        pan: (right, up) => move((real) => real.pan(right, up)),
        zoom: (factor) => move((real) => real.zoom(factor)),
      };
      // Until it is clicked, the wheel goes on scrolling the page.
      listenToOrbit(canvas, camera, signal, ({ ctrlKey }) => ctrlKey || this.shadowRoot?.activeElement === canvas);
      const onKeyDown = (event: KeyboardEvent): void => {
        if (!Object.hasOwn(KEY_MOVES, event.key) || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        move(KEY_MOVES[event.key]);
      };
      canvas.addEventListener('keydown', onKeyDown, { signal });
    }
  };
}
