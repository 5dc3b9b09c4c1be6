export * from './birr';
export * from './format';
