export * from './i18n-provider';
export * from './languages';
export * from './use-translate';
