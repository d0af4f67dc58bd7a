// Servers on real files and sockets, and clients that reach them by a link.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { startServer } from '../../src/apps/server/start-server';
import { sourceOnServer } from '../../src/apps/workers/server-source';
import { newWorldRecord } from '../../src/engine/storage/world-record';
import { ServerLine } from '../../src/net/client/server-line';
import { FLAT, openLocalWorld } from './local-host';

export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sunhewn-')));
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** In this thread, and by default a flat world in memory. */
export async function serve(options = {}) {
  const reports = [];
  const server = await startServer({
    ...{ path: ':memory:', port: 0, create: () => newWorldRecord('Shared', FLAT, 0) },
    ...{ report: (problem) => reports.push(problem), onFailure: expect.fail, ...options },
  });
  onTestFinished(() => server.close());
  return Object.assign(server, { reports });
}

/** Runs `sunhewn host`. `links` gives undefined if it ends before it is ready. */
export function runHost(path, options = [], command = resolve('bin/sunhewn.js')) {
  const child = spawn(process.execPath, [command, 'host', path, '--port', '0', '--json', ...options]);
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (printed[stream] += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...printed }));
  const stop = (signal) => (child.kill(signal), ended);
  onTestFinished(() => stop('SIGKILL'));
  const links = Promise.race([once(child.stdout, 'data').then(([line]) => JSON.parse(line)), ended.then(() => {})]);
  return { links, ended, stop };
}

function dial(url, { message, close }) {
  const socket = new WebSocket(url).on('message', message).on('close', close);
  socket.on('error', () => {});
  const send = (bytes) =>
    socket.readyState === socket.CONNECTING ? socket.once('open', () => send(bytes)) : socket.send(bytes);
  return { send, bufferedBytes: 0, close: () => socket.close() };
}

function joiningOf(link, hello) {
  const url = new URL('socket', link).href.replace('http', 'ws');
  return { url, secret: link.split('#join=')[1], key: randomUUID(), session: randomUUID(), ...hello };
}

/** A client with no world of its own, which does not rejoin. `ask` gives the outcome, or null once the line is down. */
export async function connectTo(link, hello = {}) {
  const joining = joiningOf(link, hello);
  let line, onDown;
  const down = new Promise((done) => (onDown = () => done(null)));
  const welcome = await new Promise((done) => {
    const message = (heard) => heard.type === 'welcome' && done(heard);
    line = new ServerLine(joining, dial, Date.now, { message, dropped: onDown, ended: onDown });
    down.then(done);
  });
  let lastId = 0;
  const ask = (ask) => Promise.race([down, new Promise((onOutcome) => line.ask({ id: ++lastId, ask, onOutcome }))]);
  return {
    joining,
    welcome,
    down,
    ask,
    set: (position, state) => ask({ type: 'edit', edits: [{ position, state }], exact: true }),
  };
}

/** A client that is a real host, in this thread. */
export function replicaOf(link) {
  const world = openLocalWorld({
    server: joiningOf(link, {}),
    platform: { loadDial: async () => dial, sourceOnServer },
  });
  const timer = setInterval(world.tick, 50);
  onTestFinished(() => clearInterval(timer));
  return world;
}
