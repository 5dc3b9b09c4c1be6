export * from './changes';
export * from './code';
export * from './number-runs';
export * from './view';
