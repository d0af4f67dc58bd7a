// What serves the requests that walking and building never make. It is fetched as one, by the first of them.
export { readVolume, VolumeChange } from './block-volumes';
export { findEditedSections } from './edited-sections';
export { FillChange } from './editing/fill';
export { revertChange } from './editing/revert-change';
export { findGround } from './find-ground';
