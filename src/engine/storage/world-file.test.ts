import { expect, test } from 'vitest';
import { changedWeather, firstWeather } from '../world/weather';
import { decodeWorldFile, encodeWorldFile } from './world-file';
import { newWorldRecord, readWorldRecord } from './world-record';

const RECORD = newWorldRecord('Höhle <b>🏰', { seed: 'é', caveBias: 0.2, terrain: 'natural', generator: 2 }, 5);
const CONTENTS = {
  record: RECORD,
  thumbnail: Uint8Array.of(1, 2),
  columns: [{ x: -1, z: 2, bytes: Uint8Array.of(3) }],
  sourceFiles: [{ path: 'region/r.0.0.mca', bytes: Uint8Array.of(5, 6) }],
  entities: [{ key: 'column 1 -2', bytes: Uint8Array.of(8, 9) }],
  setAside: [{ x: 4, z: -5, bytes: Uint8Array.of(6, 7) }],
};
const FILE = encodeWorldFile(CONTENTS);

test('a world reads back as it was written', () => {
  expect(decodeWorldFile('a', FILE)).toMatchObject(CONTENTS);
});

test.each([
  ['is empty', new Uint8Array()],
  ['is not a Sunhewn world file', new TextEncoder().encode('PK\x03\x04 some other file, and long enough')],
  ['is cut short', FILE.subarray(0, 5)],
  ['is cut short', FILE.subarray(0, FILE.length - 1)],
  ['is damaged: its checksum does not match', FILE.with(30, FILE[30] ^ 1)],
  ['was saved by a newer version', FILE.with(8, 99)],
  ['was saved by a newer version', encodeWorldFile({ ...CONTENTS, record: { ...RECORD, generatorVersion: 3 } })],
  ['is damaged: its options.seed is not valid', encodeWorldFile({ ...CONTENTS, record: { ...RECORD, options: {} } })],
])('a file that %s is refused by name', (cause, bytes) => {
  expect(() => decodeWorldFile('castle.sunhewn', bytes)).toThrow(`castle.sunhewn ${cause}`);
});

test('a world keeps its day and its weather, and one with none, or with a flaw in them, opens clear', () => {
  const record = { ...RECORD, day: 12, weather: changedWeather(firstWeather('é'), 'storm', 1e-320) };
  expect(decodeWorldFile('a', encodeWorldFile({ ...CONTENTS, record })).record).toEqual(record);
  expect(readWorldRecord({ ...RECORD, formatVersion: 2, day: undefined, weather: undefined })).toEqual(RECORD);
  expect(readWorldRecord({ ...RECORD, day: -1, weather: { ...record.weather, kind: 'hail' } })).toEqual(RECORD);
});

test('a flaw in the player or the clock does not lock a world away', () => {
  expect(readWorldRecord({ ...RECORD, player: { position: [NaN] }, hours: 'noon', hotbar: 3 })).toEqual(RECORD);
});
