export * from './hall-names';
export * from './halls';
export * from './ordering';
export * from './requests';
