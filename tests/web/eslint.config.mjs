import js from '@eslint/js';

export default [
  js.configs.recommended,
  // tsc finds undefined names in the sources, and running finds them in the tests.
  { rules: { 'no-undef': 'off', eqeqeq: 'error', 'prefer-const': 'error' } },
  {
    // These share one scope, so a name at the top of one is for the others too.
    files: ['src/export/web/page/*.js'],
    languageOptions: { sourceType: 'script' },
    rules: { 'no-unused-vars': ['error', { vars: 'local' }] },
  },
];
