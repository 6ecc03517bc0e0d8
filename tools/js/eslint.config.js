import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/build/'] },
  js.configs.recommended,
  {
    // tsc tells which of these a given source may use.
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
];
