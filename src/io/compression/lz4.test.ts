import { expect, test } from 'vitest';
import { unlz4 } from './lz4';

/** What lz4-java 1.8.0 makes of each text: a coded block, and a raw one. */
const WRITTEN = {
  'stone stone stone stone stone stone stone dirt grass':
    'TFo0QmxvY2smFQAAADQAAADg0EoOb3N0b25lIAYAEaBkaXJ0IGdyYXNzTFo0QmxvY2sWAAAAAAAAAAAAAAAA',
  abc: 'TFo0QmxvY2sWAwAAAAMAAAAiskwNYWJjTFo0QmxvY2sWAAAAAAAAAAAAAAAA',
};
const read = (bytes) => Buffer.concat([...unlz4(bytes)]).toString();

test.each(Object.entries(WRITTEN))('"%s" is read, and a changed letter in it is noticed', (text, base64) => {
  const bytes = Buffer.from(base64, 'base64');
  expect(read(bytes)).toBe(text);
  bytes[bytes.indexOf(text.slice(-3))] ^= 1;
  expect(() => read(bytes)).toThrow('checksum');
});
