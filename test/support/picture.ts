import { decode } from 'fast-png';
import { mat4, vec3 } from 'gl-matrix';
import { cameraToWorld } from '../../src/render/frame/camera-matrices';

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const spread = (values) => Math.max(...values) - Math.min(...values);
export const brightness = ([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b;

/** A PNG's pixels. Given the camera, it can also say how a point of the world came out. */
export class Picture {
  constructor(png, camera?, fov = 70) {
    const { width, height, data, channels } = decode(png);
    const pixels = Array.from({ length: width * height }, (_, at) => [
      data[at * channels],
      data[at * channels + 1],
      data[at * channels + 2],
    ]);
    const alphas = pixels.map((_, at) => (channels === 4 ? data[at * 4 + 3] : 255));
    Object.assign(this, { png, width, height, pixels, alphas, camera, fov });
  }

  pixel(x, y) {
    if (!(x >= 0 && y >= 0 && x < this.width && y < this.height)) throw new Error(`${x}, ${y} is outside the picture`);
    return this.pixels[Math.floor(y) * this.width + Math.floor(x)];
  }

  project(point) {
    const view = mat4.transpose([], cameraToWorld([], this.camera));
    const [x, y, z] = vec3.transformMat4([], vec3.subtract([], point, this.camera.position), view);
    const scale = this.height / 2 / Math.tan((this.fov * Math.PI) / 360) / -z;
    return [this.width / 2 + x * scale, this.height / 2 - y * scale];
  }

  /** The mean colour of the pixels within `radius` of where a point of the world shows. */
  colorAt(point, radius = 1) {
    const [x, y] = this.project(point);
    const side = radius * 2 + 1;
    const near = Array.from({ length: side * side }, (_, at) =>
      this.pixel(x + (at % side) - radius, y + Math.floor(at / side) - radius),
    );
    return [0, 1, 2].map((channel) => mean(near.map((color) => color[channel])));
  }

  brightnessAt(point, radius = 1) {
    return brightness(this.colorAt(point, radius));
  }

  /** For each pixel, the most that any channel differs from another picture's. */
  differences(other) {
    return this.pixels.map((color, at) =>
      Math.max(...color.map((value, channel) => Math.abs(value - other.pixels[at][channel]))),
    );
  }

  shareChanged(other, threshold = 3) {
    return mean(this.differences(other).map((difference) => Number(difference > threshold)));
  }
}
