// Apart from world-record.ts, so that a game that saves nothing does not load what reads a record.
export const MAX_NAME_LENGTH = 200;
export const START_HOUR = 7;
