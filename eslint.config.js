import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import { createNodeResolver, importX } from 'eslint-plugin-import-x'
import jest from 'eslint-plugin-jest'
import regexp from 'eslint-plugin-regexp'
import globals from 'globals'
import ts from 'typescript-eslint'

// The folders of src/, lowest first. Each imports only from those before it.
const FOLDERS = [
  'base',
  'tools',
  'settings',
  'github',
  'kubernetes',
  'helm',
  'charts',
  'helmfile',
  'secrets',
  'stack',
  'plan',
  'checks',
  'deploy',
  'report',
  'commands',
  'cli',
  'action',
]
const zones = readdirSync(new URL('src', import.meta.url)).map((folder) => {
  if (!FOLDERS.includes(folder))
    throw new Error(`Give src/${folder} its place in FOLDERS in eslint.config.js.`)
  return {
    target: `./src/${folder}`,
    from: './src',
    except: FOLDERS.slice(0, FOLDERS.indexOf(folder) + 1).map((allowed) => `./${allowed}`),
    message: 'Imports go one way; see FOLDERS in eslint.config.js.',
  }
})

export default ts.config(
  { ignores: ['dist', '.bed'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX, regexp },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones }],
      'no-restricted-imports': ['error', '@actions/core'],
      // Nearly every pattern meets text from outside, so none may take more than linear time.
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': ['error', { ignorePartial: false }],
      'no-nested-ternary': 'error',
      'max-lines': ['error', 300],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  // It is one table, with an entry for each input.
  { files: ['src/settings/input-table.ts'], rules: { 'max-lines': 'off' } },
  { files: ['src/action/**'], rules: { 'no-restricted-imports': 'off' } },
  {
    files: ['__tests__/**'],
    plugins: { jest },
    languageOptions: { globals: globals.jest },
    rules: {
      'jest/expect-expect': ['error', { assertFunctionNames: ['expect*'] }],
      'jest/no-disabled-tests': 'error',
      'jest/no-focused-tests': 'error',
    },
  },
)
