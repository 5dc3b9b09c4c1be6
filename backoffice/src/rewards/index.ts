export * from './bonus-state';
export * from './form-values';
export * from './reward-columns';
export * from './reward-inputs';
export * from './sample';
export * from './SampleGame';
