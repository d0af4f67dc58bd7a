import { expect, test } from 'vitest';
import { useLibrary } from './support/library';

const open = useLibrary({ draws: false });

/** Runs in the page, and notes the length, speed, gain and pan of each short sound as it starts. */
function listen() {
  const [{ connect }, { start }] = [AudioNode.prototype, AudioBufferSourceNode.prototype];
  AudioNode.prototype.connect = function (next) {
    return connect.call(this, (this.next = next));
  };
  AudioBufferSourceNode.prototype.start = function (...times) {
    const { buffer, playbackRate, next } = this;
    const numbers = this.loop ? [] : [buffer.duration, playbackRate.value, next.gain.value, next.next.pan?.value ?? 0];
    window.heard = numbers.map((value) => Math.round(value * 100) / 100 + 0);
    start.apply(this, times);
  };
}

/** Half a second of 8-bit samples. */
function recording() {
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  [36 + 4000, 16, 0x10001, 8000, 8000, 0x80001, 4000].forEach((value, place) =>
    header.writeUInt32LE(value, [4, 16, 20, 24, 28, 32, 40][place]),
  );
  return `data:audio/wav;base64,${Buffer.concat([header, Buffer.alloc(4000, 128)]).toString('base64')}`;
}

test("a game's own sounds come from where it puts them, once the player has clicked", async () => {
  const { page } = await open({ before: listen });
  await page.evaluate(
    async () => void (await start({ spawn: [0, 150, 0], yaw: 0 })).setCamera({ position: [0, 150, 0] }),
  );
  const beep = { layers: [{ type: 'tone', seconds: 0.25, pitch: [440] }] };
  const play = (sound, options) =>
    page.evaluate(
      (given) =>
        game.playSound(...given).then(
          (began) => began && heard,
          ({ code, field }) => `${code} ${field}`,
        ),
      [sound, options],
    );
  expect(await play(beep)).toBe(false);
  await page.click('canvas');
  await expect.poll(() => play(beep, { pitch: 2, volume: 0.5 }), { timeout: 20_000 }).toEqual([0.25, 2, 0.5, 0]);

  // Facing south, west is to the right.
  expect(await play(beep, { position: [-8, 150, 0] })).toEqual([0.25, 1, 0.5, 0.8]);
  expect(await play(beep, { position: [40, 150, 0] })).toBe(false);
  expect(await play(beep, { position: [40, 150, 0], range: 160 })).toEqual([0.25, 1, 0.5, -0.8]);
  expect(await play(recording())).toEqual([0.5, 1, 1, 0]);

  expect(await play('missing.ogg')).toBe('network sound');
  expect(await play(beep, { pitch: 0 })).toBe('invalid-input pitch');
  expect(await play(beep, { range: 50 })).toBe('invalid-input range');
  expect(await play(beep, null)).toBe('invalid-input options');
  expect(await play(null)).toBe('invalid-definition sound');
});
