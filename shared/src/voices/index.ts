export * from './announcement-names';
export * from './built-in-names';
export * from './call-words';
export * from './clips';
export * from './extra-clips';
export * from './file-names';
export * from './limits';
export * from './own-voices';
