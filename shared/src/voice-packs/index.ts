export * from './plan';
export type { ClipFile } from './zip';
