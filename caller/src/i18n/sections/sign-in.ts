import { inLanguage, type Catalogue } from '../languages';
import { need, section } from '../loading';

type SignInText = Catalogue['signIn'];

/** It comes with the page's script, so that a failure to fetch anything can still be told. */
export const ENGLISH_SIGN_IN = inLanguage(
  import.meta.glob<SignInText>('../catalogues/en.ts', {
    query: '?section=signIn',
    import: 'signIn',
    eager: true,
  }),
  'en',
);

const signIn = section({
  '/en.ts': () => Promise.resolve(ENGLISH_SIGN_IN),
  ...import.meta.glob<SignInText>(['../catalogues/*.ts', '!**/en.ts'], {
    query: '?section=signIn',
    import: 'signIn',
  }),
});
signIn.words.value = ENGLISH_SIGN_IN;

export const signInText = need(signIn);
