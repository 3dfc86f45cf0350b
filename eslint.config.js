import js from '@eslint/js';
import globals from 'globals';

const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  { ignores: ['**/target/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  {
    files: ['crates/flak-cli/src/report/page/**/*.js', 'bindings/js/{src,game}/**/*.js'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-properties': [
        'error',
        ...markup.map((property) => ({ property, message: 'Names from a scenario must stay text.' })),
      ],
    },
  },
  {
    // Tests run in Node, and hand functions to the browser.
    files: ['crates/*/tests/**/*.js', 'bindings/js/tests/**/*.js', 'bench/web/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
