import { expect, test } from 'vitest';
import { GpuTimers } from './gpu-timers';

/** A GPU whose clock moves only when told to, and whose answers wait for `isReady`. */
function fakeGpu() {
  const device = { isReady: true, isDisjoint: false, open: null };
  const gl = {
    QUERY_RESULT: 'result',
    getExtension: () => ({}),
    createQuery: () => ({}),
    beginQuery: (_, query) => (device.open = query),
    endQuery: () => (device.open = null),
    getQueryParameter: (query, name) => (name === 'result' ? query.nanoseconds : device.isReady),
    getParameter: () => device.isDisjoint,
  };
  const timers = new GpuTimers({ gl });
  timers.isOn = true;
  const frame = (...stretches) => {
    timers.beginFrame();
    for (const [name, ms] of stretches) {
      timers.begin(name);
      if (device.open) device.open.nanoseconds = ms * 1e6;
      timers.end();
    }
  };
  return { device, frame, times: () => Object.fromEntries(timers.latestMs) };
}

test("a frame's stretches are summed by name once the GPU has answered, and frames between are not timed", () => {
  const { device, frame, times } = fakeGpu();
  device.isReady = false;
  frame(['bloom', 1], ['final', 4], ['bloom', 2]);
  frame(['bloom', 50]);
  expect(times()).toEqual({});
  device.isReady = true;
  frame();
  expect(times()).toEqual({ bloom: 3, final: 4 });
});

test('a frame during which the clock was disturbed is dropped', () => {
  const { device, frame, times } = fakeGpu();
  frame(['final', 4]);
  frame(['final', 900]);
  device.isDisjoint = true;
  frame();
  expect(times()).toEqual({ final: 4 });
});
