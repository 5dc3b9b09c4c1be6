import { BALL_COUNT, LETTERS } from '@bingo-hall/shared/cards';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { site } from '../app/site';
import { LanguageSwitch } from '../i18n/LanguageSwitch';
import { t } from '../i18n/text';
import { Announcement } from '../promotions/Announcement';
import { BonusGames } from '../promotions/BonusGames';
import { BallFace } from '../ui/BallFace';
import { Brand, Phone } from '../ui/Brand';
import './sign-in.css';
import { SignInForm } from './SignInForm';

function randomBallPerLetter(): number[] {
  const perLetter = BALL_COUNT / LETTERS.length;
  return LETTERS.map((_, column) => column * perLetter + 1 + Math.floor(Math.random() * perLetter));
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
          <h1>{t().productName}</h1>
          <p class="label">{t().signIn.tagline}</p>
        </header>
        <SignInForm />
      </section>
      <Phone />
      {site.hasAnnouncement && <Announcement />}
      <BonusGames />
    </main>
  );
}
