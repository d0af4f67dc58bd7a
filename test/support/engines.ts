// Firefox and WebKit behind one small interface, so that a test is written once for both.
import { findEngine } from '../../scripts/find-engine.js';
import { startFirefox, startWebKit } from './webdriver';

const SIZE = { width: 640, height: 520 };

/** The one tab of a browser with a new profile. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  back(): Promise<unknown>;
  /** The function's argument and result are JSON. */
  evaluate(inPage: (sent) => unknown, sent?): Promise<unknown>;
  click(x: number, y: number, button?: 'left' | 'right'): Promise<unknown>;
  /** A letter, a digit or "Escape". */
  press(key: string): Promise<unknown>;
  /** Fills the file input that the selector finds. */
  choose(selector: string, path: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
}

/** `signal` closes the browser. */
export async function openTab(engine, signal): Promise<Tab> {
  const send = await { Firefox: startFirefox, WebKit: startWebKit }[engine](findEngine(engine), signal);
  const act = (type, ...actions) => send('PerformActions', { actions: [{ type, id: type, actions }] });
  await send('SetTimeouts', { script: 120_000 });
  await send('SetWindowRect', SIZE);
  return {
    goto: (url) => send('Navigate', { url }),
    reload: () => send('Refresh'),
    back: () => send('Back'),
    evaluate: (inPage, sent = null) =>
      send('ExecuteScript', { script: `return (${inPage})(arguments[0])`, args: [sent] }),
    click: (x, y, name) =>
      act(
        'pointer',
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: name === 'right' ? 2 : 0 })),
      ),
    press: (key) =>
      act('key', ...['keyDown', 'keyUp'].map((type) => ({ type, value: key === 'Escape' ? '\uE00C' : key }))),
    async choose(selector, path) {
      const [id] = Object.values(await send('FindElement', { using: 'css selector', value: selector }));
      await send('ElementSendKeys', { id, text: path });
    },
    screenshot: async () => Buffer.from(await send('TakeScreenshot', { full: false }), 'base64'),
  };
}
