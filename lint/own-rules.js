import { importsRunDown } from './imports-run-down.js';
import { gamesHaveOneOwner, randomnessIsPassedIn } from './server-rules.js';

const rules = {
  'imports-run-down': { create: importsRunDown },
  'games-have-one-owner': { create: gamesHaveOneOwner },
  'randomness-is-passed-in': { create: randomnessIsPassedIn },
};

const ignores = ['**/*.test.ts', 'mock-server/src/db/migrations/**'];

export default [
  { plugins: { own: { rules } } },
  {
    files: ['{mock-server,caller,backoffice}/src/**/*.{ts,tsx}'],
    ignores,
    rules: { 'own/imports-run-down': 'error' },
  },
  {
    files: ['mock-server/src/**/*.ts'],
    ignores,
    rules: { 'own/games-have-one-owner': 'error', 'own/randomness-is-passed-in': 'error' },
  },
];
