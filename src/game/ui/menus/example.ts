export const EXAMPLE_URL = 'examples/lighthouse.schem';
