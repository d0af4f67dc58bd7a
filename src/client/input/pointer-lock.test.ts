import { expect, onTestFinished, test, vi } from 'vitest';
import { Store } from '../../core/store';
import { PointerLock } from './pointer-lock';

test('a finger takes over from a locked mouse without a pause, and the mouse can be locked again', async () => {
  const lockTo = (pointerLockElement) =>
    Object.assign(page, { pointerLockElement }).dispatchEvent(new Event('pointerlockchange'));
  const page = Object.assign(new EventTarget(), { exitPointerLock: () => lockTo(null) });
  const canvas = { requestPointerLock: () => void lockTo(canvas) };
  vi.stubGlobal('document', page).stubGlobal('navigator', {});
  onTestFinished(() => void vi.unstubAllGlobals());
  const [devices, onChange] = [new Store({ kind: 'mouse' }), vi.fn()];
  const lock = new PointerLock(canvas, devices, onChange, new AbortController().signal);

  await lock.request();
  devices.update({ kind: 'touch' });
  expect(lock.isLocked).toBe(false);
  devices.update({ kind: 'mouse' });
  await lock.request();
  expect(lock.isLocked).toBe(true);
  expect(onChange).not.toHaveBeenCalledWith(false);
});
