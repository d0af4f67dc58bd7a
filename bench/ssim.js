// The structural similarity of two PNGs' luma, as Wang and others defined it in 2004: a Gaussian window of 11×11 with a
// deviation of 1.5, at full size, wherever it fits whole.
import { decode } from 'fast-png';

const WINDOW = Array.from({ length: 11 }, (_, at) => Math.exp(-((at - 5) ** 2) / (2 * 1.5 ** 2)));
const WINDOW_SUM = WINDOW.reduce((sum, weight) => sum + weight);
/** They keep the ratios of means and of variances steady near zero. */
const [C1, C2] = [0.01, 0.03].map((share) => (share * 255) ** 2);

function lumaOf({ width, height, data, channels }) {
  const luma = (at) => 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2];
  return new Float64Array(width * height).map((_, pixel) => luma(pixel * channels));
}

/** Each value becomes the mean of the window that starts at it. */
function blurred(values, stride) {
  const meanFrom = (first) => WINDOW.reduce((sum, weight, tap) => sum + weight * values[first + tap * stride], 0);
  return values.map((_, first) => meanFrom(first) / WINDOW_SUM);
}

export function ssim(...pngs) {
  const pictures = pngs.map((png) => decode(png));
  const [{ width, height }] = pictures;
  const [a, b] = pictures.map(lumaOf);
  const product = (one, other) => one.map((value, at) => value * other[at]);
  const [meanA, meanB, meanAA, meanBB, meanAB] = [a, b, product(a, a), product(b, b), product(a, b)].map((values) =>
    blurred(blurred(values, 1), width),
  );
  const [across, down] = [width, height].map((side) => side - WINDOW.length + 1);
  let sum = 0;
  for (let y = 0; y < down; y++) {
    for (let at = y * width; at < y * width + across; at++) {
      const [both, squares] = [meanA[at] * meanB[at], meanA[at] ** 2 + meanB[at] ** 2];
      const [covariance, variances] = [meanAB[at] - both, meanAA[at] + meanBB[at] - squares];
      sum += ((2 * both + C1) * (2 * covariance + C2)) / ((squares + C1) * (variances + C2));
    }
  }
  return sum / (across * down);
}
