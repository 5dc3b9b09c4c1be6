import type { JSX } from 'preact';
import { t } from '../i18n/text';
import { PatternCarousel, patternsTitle } from '../ui/PatternCarousel';
import { useGameView } from './game-view';

export function WinCondition(): JSX.Element {
  const { patterns, lastBallOnly } = useGameView().game;
  const caption = (name: string | undefined): JSX.Element => (
    <div>
      <h2>{patternsTitle(patterns)}</h2>
      {name && <p class="shown-pattern">{name}</p>}
      {lastBallOnly && <strong class="rule">{t().rules.lastBallOnly}</strong>}
      {patterns[0]?.name === 'any' && <p>{t().anyPatternHint}</p>}
    </div>
  );
  return (
    <section class="win-condition" aria-label={t().live.toWin}>
      <PatternCarousel patterns={patterns} caption={caption} />
    </section>
  );
}
