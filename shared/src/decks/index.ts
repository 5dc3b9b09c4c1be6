export * from './check';
export { cardToDraft } from './draft';
export type { DraftCard, Reading, SkippedText, Source } from './draft';
export * from './file-error';
export * from './generate';
export * from './limits';
export * from './read';
export { cardNumberOf, tidy, wholeNumberOf } from './spelling';
export * from './write';
