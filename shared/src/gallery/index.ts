export * from './gallery';
export * from './names';
export type { Shape } from './shapes';
