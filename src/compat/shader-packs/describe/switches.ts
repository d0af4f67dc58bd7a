import type { PackProperties } from './plan';
import type { Properties } from './properties';

export function readSwitches(properties: Properties, hasDeferred: boolean): PackProperties {
  const isOn = (key: string): boolean => properties.flag(key) ?? true;
  const isAsked = (key: string): boolean => properties.flag(key) ?? false;
  const usualParticles = isAsked('particles.before.deferred') ? 'before' : hasDeferred ? 'after' : 'mixed';
  return {
    sun: isOn('sun'),
    moon: isOn('moon'),
    stars: isOn('stars'),
    sky: isOn('sky'),
    // Its second word is for splashes, which packs are not given.
    weather: properties.words('weather')[0] !== 'false',
    rainDepth: isAsked('rain.depth'),
    oldLighting: isAsked('oldLighting'),
    separateAo: isAsked('separateAo'),
    clouds: properties.choice('clouds', ['fast', 'fancy', 'off'] as const) ?? null,
    particles: properties.choice('particles.ordering', ['before', 'mixed', 'after']) ?? usualParticles,
  };
}
