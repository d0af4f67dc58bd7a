export { drawHeadframe } from './headframe';
export { drawWorkings } from './workings';
