import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const tests = ['**/*.test.ts', '**/testing/**', 'e2e/**']
const forbid = (message, group) => ({ 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] })
const platform = ['electron', 'better-sqlite3', 'node:*']
const vueStack = ['vue', 'vue-*', 'pinia']

export default ts.config(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }], eqeqeq: 'error' } },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.vue'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: { 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off', 'vue/no-undef-components': 'error' },
  },
  {
    files: ['**/*.{ts,vue}'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['shared/**'],
    ignores: tests,
    rules: {
      ...forbid('The rules package is pure.', ['**/src-main/**', '**/src-renderer/**', ...platform, ...vueStack]),
      'no-restricted-globals': ['error', 'Date', 'crypto', 'process', 'window', 'document', 'performance', 'Buffer'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['shared/core/**'],
    ignores: tests,
    rules: forbid('core knows no edition and no platform.', ['../*', '@shared/*', ...platform, ...vueStack]),
  },
  { files: ['src-main/**'], rules: forbid('Main imports only shared.', ['**/src-renderer/**', ...vueStack]) },
  {
    files: ['src-renderer/**'],
    ignores: tests,
    rules: forbid('The renderer imports only shared.', ['**/src-main/**', ...platform]),
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
)
