import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const tests = ['**/*.test.ts', '**/testing/**', 'e2e/**']
const forbid = (message, group, ...more) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }, ...more] }],
})
const platform = ['electron', 'better-sqlite3', 'node:*']
const vueStack = ['vue', 'vue-*', 'pinia']
const impure = ['**/src-main/**', '**/src-renderer/**', ...platform, ...vueStack]

const EDITIONS = ['k100', 'k20']
const editionFolders = EDITIONS.map((id) => `shared/${id}/**`)
const anEdition = `/(^|\\W)(${EDITIONS.join('|')})\\W/`
const NAMES_NO_EDITION = 'Only editions.ts, convert and upstream name an edition; use the one that the rulebook holds.'

const PURE = 'The rules package is pure.'
const NO_ELECTRON = 'The service knows no Electron; it asks its Platform.'
const desktop = ['electron', '**/ipc/**', '**/print/**', '**/window', '**/dialogs', '**/src-renderer/**', ...vueStack]

/** Matches an import of one of these folders or files, which lie beside the importer's own folder. */
const siblings = (names, message) => ({ regex: `^((\\.\\./)+(shared/)?|@shared/)(${names.join('|')})(/|$)`, message })

// What each folder of `shared` may import besides `core`, `game` and itself. docs/architecture.md has the same table.
const SHARED_IMPORTS = {
  game: {},
  ...Object.fromEntries(EDITIONS.map((id) => [id, {}])),
  wording: { typesOf: ['convert', 'live-table'] },
  lookup: { allowed: ['wording'] },
  convert: { allowed: [...EDITIONS, 'wording'] },
  api: { allowed: ['editions', 'edition-schemas'] },
  'live-table': { allowed: ['wording', 'api', 'edition-schemas'] },
}
const SHARED_PARTS = [...Object.keys(SHARED_IMPORTS), 'editions', 'edition-schemas']

function sharedDirection([folder, { allowed = [], typesOf = [] }]) {
  const open = ['core', 'game', ...allowed].filter((part) => part !== folder)
  const closed = SHARED_PARTS.filter((part) => ![folder, ...open, ...typesOf].includes(part))
  const message = `shared/${folder} may import ${open.join(', ')}.`
  const onlyTypes = typesOf.map((part) => ({ ...siblings([part], message), allowTypeImports: true }))
  return {
    files: [`shared/${folder}/**`],
    ignores: tests,
    rules: forbid(PURE, impure, siblings(closed, message), ...onlyTypes),
  }
}

// Each of these folders of `src-main` may import those before it, and none after it.
const MAIN_LAYERS = ['storage', 'importing', 'service', 'live-table']

function mainDirection(folder, at) {
  const above = [...MAIN_LAYERS.slice(at + 1), 'cli']
  const upwards = {
    regex: `^(\\.\\./)+(${above.join('|')})/`,
    message: `src-main/${folder} lies below ${above.join(', ')}.`,
  }
  return { files: [`src-main/${folder}/**`], ignores: tests, rules: forbid(NO_ELECTRON, desktop, upwards) }
}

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
  // Users get a newer Electron than the one that the tests may run on, so nothing may be on its way out.
  {
    files: ['src-main/**/*.ts'],
    ignores: tests,
    languageOptions: { parserOptions: { project: './tsconfig.json' } },
    rules: { '@typescript-eslint/no-deprecated': 'error' },
  },
  {
    files: ['shared/**'],
    ignores: tests,
    rules: {
      ...forbid(PURE, impure),
      'no-restricted-globals': ['error', 'Date', 'crypto', 'process', 'window', 'document', 'performance', 'Buffer'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['shared/core/**'],
    ignores: tests,
    rules: forbid('core knows no edition and no platform.', ['../*', '@shared/*', ...platform, ...vueStack]),
  },
  ...Object.entries(SHARED_IMPORTS).map(sharedDirection),
  {
    files: ['**/*.{ts,vue}'],
    ignores: [...tests, ...editionFolders, 'shared/editions.ts', 'shared/convert/**', 'upstream/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration) > Literal[value=${anEdition}]`,
          ...EDITIONS.map((id) => `Literal[value='${id}']`),
          'BinaryExpression > Identifier[name=/^(FIRST|CURRENT)_EDITION$/]',
        ].map((selector) => ({ selector, message: NAMES_NO_EDITION })),
      ],
    },
  },
  // The type of a schema that is built for an edition is inferred, and is the type that everything else names.
  {
    files: ['shared/game/character/schema.ts', 'shared/game/house-rules.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  { files: ['src-main/**'], rules: forbid('Main imports only shared.', ['**/src-renderer/**', ...vueStack]) },
  { files: ['src-main/{service,storage,importing}/**'], rules: forbid(NO_ELECTRON, desktop) },
  ...MAIN_LAYERS.map(mainDirection),
  {
    files: ['src-renderer/**'],
    ignores: tests,
    rules: forbid('The renderer imports only shared.', ['**/src-main/**', ...platform]),
  },
  {
    files: ['src-renderer/ui/**'],
    ignores: tests,
    rules: forbid('The shared controls know no rules.', ['**/src-main/**', ...platform, '@shared/editions']),
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
)
