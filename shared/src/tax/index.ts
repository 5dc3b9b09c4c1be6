export * from './levy';
export * from './rules';
