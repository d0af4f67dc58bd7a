// From the six faces of a cube to a picture whose columns are longitudes and whose rows are latitudes.

/** How each face is turned from the panorama's middle, in degrees: ahead, right, behind, left, up and down. */
export const FACES = [
  { yaw: 0, pitch: 0 },
  { yaw: 90, pitch: 0 },
  { yaw: 180, pitch: 0 },
  { yaw: 270, pitch: 0 },
  { yaw: 0, pitch: -90 },
  { yaw: 0, pitch: 90 },
];

/** Faces fade into each other from this far inside an edge to as far outside it, where a half side is 1. */
export const FACE_OVERLAP = 0.03;

export interface Cube {
  /** Square pictures, as RGBA from the top row. Each reaches a little further than `FACE_OVERLAP` past its edges. */
  faces: Uint8Array[];
  side: number;
  /** From a face's middle to its edge, in pixels. */
  radius: number;
}

const sum = new Float32Array(4);

/** Adds to `sum` what a face shows at a place on it, and returns the weight that it gave that. */
function addFace({ faces, side, radius }: Cube, face: number, right: number, up: number): number {
  const weight = Math.min((1 + FACE_OVERLAP - Math.max(Math.abs(right), Math.abs(up))) / (2 * FACE_OVERLAP), 1);
  if (!(weight > 0)) return 0;
  const x = (side - 1) / 2 + right * radius;
  const y = (side - 1) / 2 - up * radius;
  const across = x - Math.floor(x);
  const lowerWeight = (y - Math.floor(y)) * weight;
  const pixels = faces[face];
  const start = (Math.floor(y) * side + Math.floor(x)) * 4;
  for (let channel = 0, at = start, below = start + side * 4; channel < 4; channel++, at++, below++) {
    const upper = pixels[at] + (pixels[at + 4] - pixels[at]) * across;
    const lower = pixels[below] + (pixels[below + 4] - pixels[below]) * across;
    sum[channel] += upper * (weight - lowerWeight) + lower * lowerWeight;
  }
  return weight;
}

/** Yields a picture that is twice as wide as it is high, so many rows at a time from the top. */
export function* toEquirectangular(cube: Cube, width: number, rowsAtATime: number): Generator<Uint8Array> {
  const height = width / 2;
  const longitudes = Array.from({ length: width }, (_, column) => ((column + 0.5) / width - 0.5) * 2 * Math.PI);
  const [rights, aheads] = [longitudes.map(Math.sin), longitudes.map(Math.cos)];
  for (let top = 0; top < height; top += rowsAtATime) {
    const rows = new Uint8Array(Math.min(rowsAtATime, height - top) * width * 4);
    for (let row = top, at = 0; at < rows.length; row++) {
      const up = Math.tan((0.5 - (row + 0.5) / height) * Math.PI);
      for (let column = 0; column < width; column++) {
        const right = rights[column];
        const ahead = aheads[column];
        sum[0] = sum[1] = sum[2] = sum[3] = 0;
        const weight =
          addFace(cube, ahead > 0 ? 0 : 2, right / ahead, up / Math.abs(ahead)) +
          addFace(cube, right > 0 ? 1 : 3, -ahead / right, up / Math.abs(right)) +
          addFace(cube, up > 0 ? 4 : 5, right / Math.abs(up), -ahead / up);
        for (let channel = 0; channel < 4; channel++) rows[at++] = sum[channel] / weight + 0.5;
      }
    }
    yield rows;
  }
}

/** Google's Photo Sphere XMP, by which a viewer knows to wrap a picture round the eye. */
export function sphereMetadata(width: number, height: number): string {
  const properties = Object.entries({
    ProjectionType: 'equirectangular',
    UsePanoramaViewer: 'True',
    FullPanoWidthPixels: width,
    FullPanoHeightPixels: height,
    CroppedAreaImageWidthPixels: width,
    CroppedAreaImageHeightPixels: height,
    CroppedAreaLeftPixels: 0,
    CroppedAreaTopPixels: 0,
  }).map(([name, value]) => `<GPano:${name}>${value}</GPano:${name}>`);
  return (
    '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">' +
    `<rdf:Description rdf:about="" xmlns:GPano="http://ns.google.com/photos/1.0/panorama/">${properties.join('')}` +
    '</rdf:Description></rdf:RDF></x:xmpmeta>'
  );
}
