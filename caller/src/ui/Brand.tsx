import { LETTERS } from '@bingo-hall/shared/cards';
import type { JSX } from 'preact';
import { signInText } from '../i18n/sections/sign-in';
import { site } from '../platform/site';
import './brand.css';

export function Brand(): JSX.Element {
  if (site.logoUrl) return <img class="brand" src={site.logoUrl} alt={signInText().productName} />;
  return (
    <span class="brand" role="img" aria-label={signInText().productName}>
      {LETTERS.map((letter) => (
        <b key={letter} data-letter={letter}>
          {letter}
        </b>
      ))}
    </span>
  );
}

export function Phone(): JSX.Element | null {
  return site.phone ? <span class="phone">{site.phone}</span> : null;
}
