export const EYE_HEIGHT = 1.62;
