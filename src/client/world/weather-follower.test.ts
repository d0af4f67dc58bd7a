import { expect, onTestFinished, test, vi } from 'vitest';
import { startSimulation } from '../../../test/support/bare-simulation';
import { openLocalWorld } from '../../../test/support/local-host';
import { changedWeather, firstWeather } from '../../engine/world/weather';
import { WeatherFollower } from './weather-follower';

test("the page and the simulation keep the same weather, and a new host takes it up from the page's", async () => {
  let nowMs = 0;
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  onTestFinished(() => spy.mockRestore());
  const { client, threads, runTicks, ofType } = openLocalWorld();
  const weather = new WeatherFollower(client);
  const announced = () => ofType('weather').at(-1).report;
  weather.change('storm');
  weather.cycle(true);
  await runTicks(1);
  // Longer than any storm lasts.
  nowMs += 170_000;
  const foreseen = { ...weather.now };
  expect(foreseen.kind).not.toBe('storm');
  await runTicks(100);
  expect(announced()).toEqual({ state: foreseen, cycles: true });

  threads.host.kill();
  await runTicks(1);
  expect([weather.now, announced().state]).toEqual([foreseen, foreseen]);
});

test('every viewer is told of a change, and so is one that joins later', () => {
  const { simulation, addViewer } = startSimulation();
  const early = [addViewer(0), addViewer(1000)];
  simulation.weather.set({ state: changedWeather(firstWeather(''), 'rain'), cycles: false });
  const kinds = [...early, addViewer(5)].map(({ ofType }) => ofType('weather').at(-1).report.state.kind);
  expect(kinds).toEqual(['rain', 'rain', 'rain']);
});
