export * from './built-in-names';
export * from './clips';
export * from './extra-clips';
export * from './file-names';
export * from './limits';
export * from './own-voices';
