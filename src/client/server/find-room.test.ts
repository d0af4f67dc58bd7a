import { expect, onTestFinished, test, vi } from 'vitest';
import { distanceAcross } from '../../core/coordinates';
import { findRoom } from './find-room';

const SPAWN = [0.5, 10, 0.5];

/** Players in mid-air, who hear where the others are 300 ms late. */
function meet() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const heard = new Map();
  return (id) => {
    const body = { feet: SPAWN, flying: true };
    const report = (position) => setTimeout(() => heard.set(id, { id, position }), 300);
    const player = { body, placeAt: ({ position: [x, , z] }) => report((body.feet = [x, SPAWN[1], z])) };
    const client = { play: { player }, viewer: { nearby: { getBlock: () => 0 } }, view: { signal: {} } };
    report(SPAWN);
    findRoom(client, { players: () => [...heard.values()].filter((other) => other.id !== id) }, id);
    return body;
  };
}

test('of players who arrive at one moment, the first keeps the spawn and each other gets a place of their own', () => {
  const [first, second, third] = [1, 2, 3].map(meet());
  vi.runAllTimers();
  expect(first.feet).toEqual(SPAWN);
  for (const [one, other] of [
    [first, second],
    [first, third],
    [second, third],
  ])
    expect(distanceAcross(one.feet, other.feet)).toBeGreaterThan(1);
});

test('a player who has walked off is left alone', () => {
  const [, second] = [1, 2].map(meet());
  second.feet = [0.8, 10, 0.5];
  vi.runAllTimers();
  expect(second.feet).toEqual([0.8, 10, 0.5]);
});
