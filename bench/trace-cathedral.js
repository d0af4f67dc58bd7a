// A traced interior, drawn by `sunhewn render` as a user would draw it: how long it takes, and how clean it is.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ssim } from './ssim';
import { rounded, samplePath } from './support';

const VIEW = ['--time=13:30', '--pos=70,8,37.5', '--yaw=-90', '--pitch=-12'];

function render(size, samples, ...more) {
  const file = samplePath('schematics/cathedral.litematic');
  const folder = mkdtempSync(join(tmpdir(), 'sunhewn-trace-'));
  const output = join(folder, 'picture.png');
  const args = ['render', file, ...VIEW, `--size=${size}`, `--trace=${samples}`, ...more, '--json', '-o', output];
  try {
    const start = performance.now();
    const { renderer } = JSON.parse(execFileSync(process.execPath, ['bin/sunhewn.js', ...args], { stdio: 'pipe' }));
    return { renderer, seconds: rounded((performance.now() - start) / 1000), png: readFileSync(output) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The whole command's time. With one sample, nearly all of that is starting the browser, loading and compiling. */
export function timePicture({ size = '1920x1080', samples = '64' }) {
  const { renderer, seconds } = render(size, samples);
  return { renderer, seconds, secondsForOneSample: render(size, 1).seconds };
}

/** The reference is not denoised, so that it cannot share the denoiser's faults. */
export function compareWithReference({ size = '1280x720', samples = '64', reference = '4096' }) {
  const { png, renderer } = render(size, reference, '--no-denoise');
  const ssimOf = (...more) => Number(ssim(render(size, samples, ...more).png, png).toFixed(4));
  return { renderer, ssim: ssimOf(), ssimWithoutDenoising: ssimOf('--no-denoise') };
}
