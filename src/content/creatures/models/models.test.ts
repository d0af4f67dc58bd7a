import { vec3 } from 'gl-matrix';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { POSE_FLOATS, POSE_PIVOT } from '../../../engine/entities/model';
import { compileBoxModel } from '../../../engine/entities/model-compiler';
import { CREATURE_ART, HEAD_PART } from '.';

const PIXEL = 1 / 16;
const FISH = ['cod', 'salmon', 'tropical_fish'];

async function loadImage(_, url) {
  const { width, height, data } = decode(Buffer.from(url.split(',')[1], 'base64'));
  return { width, height, texels: data };
}

/** Of each part, without repeats. */
function cornersByPart(compiled) {
  const byPart = Array.from({ length: compiled.restPose.length / POSE_FLOATS }, () => new Map());
  for (const { part, corners } of compiled.quads())
    for (const { position } of corners) byPart[part].set(String(position), position);
  return byPart.map((corners) => [...corners.values()]);
}

/** By step, and then by part: where the engine puts those corners. */
function posed(byPart, { poses }) {
  return Array.from({ length: poses.length / POSE_FLOATS / byPart.length }, (_, step) =>
    byPart.map((corners, part) => {
      const turn = poses.subarray((step * byPart.length + part) * POSE_FLOATS);
      const place = turn.subarray(POSE_PIVOT);
      return corners.map((corner) => vec3.add([], vec3.transformQuat([], corner, turn), place));
    }),
  );
}

const lowest = (corners) => Math.min(...corners.map(([, y]) => y));

describe.each(Object.entries(CREATURE_ART))('%s', (id, art) => {
  test('each look has a skin of its own, and is small enough to save', () => {
    const models = art.looks.map(({ name }) => art.figure(name).paint());
    expect(new Set(models.map(({ texture }) => texture)).size).toBe(art.looks.length);
    for (const model of models) expect(JSON.stringify(model).length).toBeLessThan(40_000);
    expect(art.figure('no such look')).toBe(art.figure(art.looks[0].name));
  });

  test('its icon fills the picture one way, on a clear ground', async () => {
    const { width, texels } = await loadImage('', art.icon());
    const drawn = [...texels.keys()].filter((at) => at % 4 === 3 && texels[at]).map((at) => at >> 2);
    const spans = [drawn.map((at) => at % width), drawn.map((at) => Math.floor(at / width))];
    expect(Math.max(...spans.map((values) => new Set(values).size))).toBeGreaterThan(width * 0.85);
    expect(texels[3]).toBe(0);
  });

  test.each([false, true])('it keeps to the ground, and its feet do not slide (young: %s)', async (isYoung) => {
    const { paint, scale, walkSpeed, runSpeed } = art.figure(art.looks[0].name, isYoung);
    const model = paint();
    const compiled = await compileBoxModel('model', model, loadImage);
    expect([...compiled.animations.keys()]).toEqual(
      expect.arrayContaining(['idle', 'walk', 'run', 'graze', 'swim', 'rest']),
    );
    const corners = cornersByPart(compiled);
    expect(model.parts.map(({ name }) => name)).toContain(HEAD_PART);
    for (const name of FISH.includes(id) ? ['flop'] : ['idle', 'walk', 'run', 'graze', 'rest']) {
      const heights = posed(corners, compiled.animations.get(name)).map((byPart) => Math.min(...byPart.map(lowest)));
      expect(Math.abs(Math.min(...heights)), name).toBeLessThan(0.5 * PIXEL);
    }
    if (FISH.includes(id) || id === 'turtle') return;

    const foot = model.parts.findLastIndex(({ name }) => /^left(Foreleg|Leg)/.test(name));
    const soles = corners.map((all) => all.filter(([, y]) => y < lowest(all) + 0.01));
    for (const [name, speed] of Object.entries({ walk: walkSpeed, run: runSpeed })) {
      const steps = posed(soles, compiled.animations.get(name)).map((byPart) => byPart[foot]);
      const depths = steps.map((sole) => sole.reduce((sum, [, , z]) => sum + z, 0) / sole.length);
      const speeds = depths
        .slice(1)
        .map((depth, step) => ((depths[step] - depth) * scale * (steps.length - 1)) / model.animations[name].seconds)
        .filter((backward, step) => backward > 0 && lowest([...steps[step], ...steps[step + 1]]) < 0.5 * PIXEL)
        .sort((a, b) => a - b);
      expect(speeds[speeds.length >> 1] / speed, name).toBeCloseTo(1, 1);
    }
  });
});
