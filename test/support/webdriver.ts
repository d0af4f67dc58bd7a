// Starts Firefox or WebKit, and sends it WebDriver's commands. Playwright needs its own patched builds of both, and the
// WebDriver libraries need geckodriver, which Debian lacks. Firefox takes the same commands itself, over Marionette.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';

/** By Marionette's names. */
const ROUTES = {
  SetTimeouts: 'POST timeouts',
  SetWindowRect: 'POST window/rect',
  Navigate: 'POST url',
  Refresh: 'POST refresh',
  Back: 'POST back',
  ExecuteScript: 'POST execute/sync',
  PerformActions: 'POST actions',
  FindElement: 'POST element',
  ElementSendKeys: 'POST element/:id/value',
  TakeScreenshot: 'GET screenshot',
};
const START_MS = 60_000;

/** `signal` ends it and all that it has started. */
function start(program, options, env, signal, ending = 'SIGTERM') {
  const stdio = ['ignore', 'pipe', 'ignore'];
  const child = spawn(program, options, { detached: true, stdio, env: { ...process.env, ...env } });
  signal.addEventListener('abort', () => child.exitCode === null && process.kill(-child.pid, ending));
  return child;
}

/** On Linux, both need an X display to draw on. Returns the variables that lead to it. */
async function startDisplay(signal) {
  if (process.platform !== 'linux') return { MOZ_HEADLESS: '1' };
  const server = start('Xvfb', '-displayfd 1 -screen 0 1024x768x24 -nolisten tcp'.split(' '), {}, signal);
  const [number] = await once(server.stdout, 'data');
  return { DISPLAY: `:${parseInt(number)}`, GDK_BACKEND: 'x11', MOZ_ENABLE_WAYLAND: '0' };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startWebKit(program, signal) {
  const port = await freePort();
  start(program, [`--port=${port}`], await startDisplay(signal), signal);
  async function request(method, path, body?) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => request('GET', 'status'), START_MS);
  const { sessionId } = await request('POST', 'session', { capabilities: {} });
  return (command, { id, ...body } = {}) => {
    const [method, path] = ROUTES[command].replace(':id', id).split(' ');
    return request(method, `session/${sessionId}/${path}`, method === 'POST' ? body : undefined);
  };
}

export async function startFirefox(program, signal) {
  const port = await freePort();
  const profile = mkdtempSync(join(tmpdir(), 'sunhewn-firefox-'));
  const preferences = {
    'marionette.port': port,
    // A software renderer is on its list of drivers to refuse.
    'webgl.force-enabled': true,
    // It has no business with any host but this one.
    'network.dns.disabled': true,
    // Its question about persistent storage would keep the mouse from the game.
    'dom.storageManager.prompt.testing': true,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  const options = ['--marionette', '--no-remote', '--profile', profile];
  // Given time to quit, it would write its profile again.
  start(program, options, await startDisplay(signal), signal, 'SIGKILL');
  signal.addEventListener('abort', () => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
  const socket = await vi.waitFor(async () => {
    const attempt = connect(port, '127.0.0.1').on('error', () => {});
    await once(attempt, 'connect');
    return attempt;
  }, START_MS);

  // A message is its length in bytes, a colon, and JSON. An answer is [1, id, error, result].
  const askers = [];
  let unread = Buffer.alloc(0);
  socket.on('data', (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    for (let from; (from = unread.indexOf(':') + 1) > 0;) {
      const end = from + parseInt(unread.toString('latin1', 0, from));
      if (end > unread.length) return;
      const { 1: id, 2: error, 3: result } = JSON.parse(unread.toString('utf8', from, end));
      unread = unread.subarray(end);
      if (error) askers[id].reject(new Error(`${error.error}: ${error.message}`));
      else askers[id]?.resolve(result?.value);
    }
  });
  const send = (command, parameters = {}) =>
    new Promise((resolve, reject) => {
      const message = JSON.stringify([0, askers.push({ resolve, reject }) - 1, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(message)}:${message}`);
    });
  await send('NewSession');
  return send;
}
