export * from './credit-cost';
export * from './journal';
export * from './sums';
