// The files in this folder are the package's public types. They import nothing but each other.

/** x runs east, y up and z south. One unit is one block. */
export type Vec3 = [x: number, y: number, z: number];

/** A box from its least corner to its greatest. */
export type Box = [minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number];

/** An eye and where it looks, in degrees. Yaw 0 faces south and 90 west. A positive pitch looks down. */
export interface Pose {
  position: Vec3;
  yaw: number;
  pitch: number;
}

/** Rain falls as snow where it is cold, and not at all in a desert. */
export type Weather = 'clear' | 'cloudy' | 'rain' | 'storm';

/** A picture: its URL, an image or canvas, or one colour as `'#rrggbb'` or `'#rrggbbaa'`. */
export type ImageSource =
  string | URL | HTMLImageElement | HTMLCanvasElement | OffscreenCanvas | ImageBitmap | ImageData;

/** What `JSON.stringify` keeps. */
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** What a schematic stands on: a plain floor, a meadow, a calm sea, generated terrain, or nothing. */
export type Ground = 'studio' | 'grass' | 'water' | 'landscape' | 'none';
