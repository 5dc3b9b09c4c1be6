export * from './levy';
export * from './rules';
export * from './typed-rate';
