import { BALL_COUNT, LETTERS } from '@bingo-hall/shared/cards';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LanguageSwitch } from '../i18n/LanguageSwitch';
import { withWords } from '../i18n/loading';
import { loadGameText } from '../i18n/sections/game';
import { signInText } from '../i18n/sections/sign-in';
import { site } from '../platform/site';
import { BallFace } from '../ui/BallFace';
import { Brand, Phone } from '../ui/Brand';
import './sign-in.css';
import { SignInForm } from './SignInForm';

function randomBallPerLetter(): number[] {
  const perLetter = BALL_COUNT / LETTERS.length;
  return LETTERS.map((_, column) => column * perLetter + 1 + Math.floor(Math.random() * perLetter));
}

/** Fetched once the form is up. Signing in does not depend on them, so a failure is ignored. */
function Promotions(): JSX.Element | null {
  const [loaded, setLoaded] = useState<JSX.Element | null>(null);
  useEffect(() => {
    if (!site.hasAnnouncement && !site.hasBonusGames) return;
    Promise.all([withWords(import('../promotions/SignInPromotions')), loadGameText()]).then(
      ([{ SignInPromotions }]) => setLoaded(<SignInPromotions />),
      () => undefined,
    );
  }, []);
  return loaded;
}

export function SignIn(): JSX.Element {
  const [balls] = useState(randomBallPerLetter);
  const isThemed = site.signInLayout === 'themed';

  return (
    <main class={`sign-in ${isThemed ? 'themed' : 'light'}`}>
      <LanguageSwitch />
      {isThemed && (
        <div class="sign-in-balls" aria-hidden>
          {balls.map((ball) => (
            <BallFace key={ball} ball={ball} />
          ))}
        </div>
      )}
      <section class="stack">
        <header>
          {(!isThemed || site.logoUrl) && <Brand />}
          <h1>{signInText().productName}</h1>
          <p class="label">{signInText().signIn.tagline}</p>
        </header>
        <SignInForm />
      </section>
      <Phone />
      <Promotions />
    </main>
  );
}
