import { ENGLISH } from '@bingo-hall/shared/words';

export const englishSignIn = {
  ...ENGLISH,
  productName: 'Bingo Hall',
  newGame: 'New game',

  failures: {
    unexpected: 'Unexpected Application Error!',
    notFound: '404 Not Found',
    chunk: (name: string, cause: string) => `Loading chunk ${name} failed. (${cause})`,
    noConnection: 'No connection',
    offline: 'This part needs the server the first time it opens. Try again once connected.',
    reload: 'Reload',
    noApiUrl: 'API URL is not defined. Please check your environment variables.',
    request: 'API request failed',
    server: 'The server met an unexpected error.',
    unauthorized: 'Unauthorized',
  },

  signIn: {
    tagline: 'Sign in to open the hall',
    username: 'Username',
    password: 'Password',
    version: 'Cartella Version',
    versionName: (version: string) => `Cartella ${version}`,
    themed: { submit: 'Play Bingo!', busy: 'Calling Numbers...' },
    plain: { submit: 'Sign in', busy: 'Signing in...' },
    missing: 'Enter your username and password.',
    disabled: 'Signing in is switched off at this address.',
  },
};

export type SignInCatalogue = typeof englishSignIn;
