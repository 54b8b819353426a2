import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** What each folder may import besides itself and packages. */
const mayImport = {
  schema: [],
  resolvers: ['schema', 'knowledge', 'jobs'],
  server: ['resolvers', 'schema', 'knowledge', 'jobs'],
  mcp: ['server', 'resolvers', 'knowledge'],
  knowledge: ['store', 'ml'],
  ml: [],
  store: ['migrations'],
  migrations: [],
  formats: [],
  jobs: ['knowledge', 'ml', 'store'],
  console: ['formats'],
};
const mayImportTypes = { formats: ['store'], console: ['schema'] };
const folders = [...Object.keys(mayImport), 'cli', 'library', 'bench', 'examples', 'scripts', 'testing'];

const importRules = Object.entries(mayImport).map(([folder, allowed]) => ({
  files: [`${folder}/**/*.{ts,tsx}`],
  // Tests wire real parts together, so they may reach anywhere.
  ignores: ['**/*.test.ts', '**/testing/**'],
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        patterns: folders
          .filter((other) => other !== folder && !allowed.includes(other))
          .map((other) => ({
            regex: `^(\\.\\./)+${other}/`,
            allowTypeImports: mayImportTypes[folder]?.includes(other) ?? false,
            message: `${folder}/ may not import ${other}/. See docs/architecture.md.`,
          })),
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist', '.cache', '**/*.generated.ts'] },
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreUsingDeclarations: true }] },
  },
  { files: ['ml/compute/kernels/*.ts'], extends: [typescript.configs.disableTypeChecked] },
  importRules,
);
