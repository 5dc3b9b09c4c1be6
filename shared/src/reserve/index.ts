export * from './clock';
export * from './limits';
export * from './offline-game';
