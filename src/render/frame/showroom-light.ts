// A showroom is lit for its build, as a photographer would light it.
import type { Ground } from '../../api/common';
import { lerp, smoothstep } from '../../core/math';
import type { FrameUniforms } from './frame-uniforms';

/** The moon is this many times as strong, and the night sky's light, so that an unlit build can still be read. */
const MOON_GAIN = 2.1;
const NIGHT_SKY_GAIN = 1.15;
/** The share of its colour that each light loses. A grey floor would show all of it, and the land hides some. */
const GREYING = {
  studio: { sun: 0.55, moon: 0.85, sky: 0.75 },
  elsewhere: { sun: 0, moon: 0.45, sky: 0 },
};

function grade(color: Float32Array, greying: number, gain: number): void {
  const grey = 0.2126 * color[0] + 0.7152 * color[1] + 0.0722 * color[2];
  for (let channel = 0; channel < 3; channel++) color[channel] = lerp(color[channel], grey, greying) * gain;
}

/** Changes the uniforms of a clear sky. A low sun keeps more of its gold. */
export function lightShowroom(fields: FrameUniforms, ground: Ground): void {
  const { sun, moon, sky } = ground === 'studio' ? GREYING.studio : GREYING.elsewhere;
  const daylight = fields.daylight[0];
  const night = 1 - smoothstep(0, 0.22, daylight);
  const day = lerp(0.6, 1, smoothstep(0.7, 1, daylight)) * (1 - night);
  grade(fields.lightColor, moon * night + sun * day, lerp(1, MOON_GAIN, night));
  grade(fields.skyLightColor, lerp(sky, moon, night), lerp(1, NIGHT_SKY_GAIN, night));
  // The eye's rods would drain the build's colours, and dye all of it blue.
  fields.rodShare[0] *= ground === 'studio' ? 0 : 0.4;
}
