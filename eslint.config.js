import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default typescript.config(
  { ignores: ['bin', '**/dist', 'scratch', '**/node_modules'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } }, rules: { eqeqeq: 'error' } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // An example finds the elements of its own page.
  { files: ['examples/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    // Engines round these differently, and a seed must give every browser the same blocks.
    files: ['src/content/terrain/**/*.ts', 'src/core/{math,noise,random}*.ts', 'src/engine/rules/*.ts'],
    ignores: ['**/*.test.ts', 'src/content/terrain/*/views/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow exp expm1 log log2 log10 log1p hypot cbrt random'
          .split(' ')
          .map((property) => ({ object: 'Math', property })),
      ],
      'no-restricted-syntax': ['error', "BinaryExpression[operator='**']", "AssignmentExpression[operator='**=']"],
    },
  },
);
