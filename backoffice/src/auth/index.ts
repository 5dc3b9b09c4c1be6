export * from './Gate';
export * from './idle-lock';
export * from './LanguageSwitch';
export * from './OwnPasswordDialog';
export * from './SessionNotices';
export * from './SignInGuard';
