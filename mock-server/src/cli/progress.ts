import type { Steps } from '../features/backups/make';

const EVERY_MS = 2000;

/** On standard error, so that a command's result stays alone on its output. */
export const printSteps: Steps = (step) => {
  console.error(`${step}...`);
  let printedAt = performance.now();
  return (done, total) => {
    if (performance.now() < printedAt + EVERY_MS) return;
    printedAt = performance.now();
    console.error(`  ${Math.floor((100 * done) / total)}%`);
  };
};
