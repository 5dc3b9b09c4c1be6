export * from './bonus-awards';
export * from './overdraft';
export * from './plan';
export * from './quote';
export * from './settle';
export * from './withhold';
export * from './win-quote';
