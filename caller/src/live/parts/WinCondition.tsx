import type { JSX } from 'preact';
import { patternText, t } from '../../i18n/text';
import { PatternCarousel } from '../../ui/PatternCarousel';
import { useScene } from '../scene';
import './win-condition.css';

export function WinCondition(): JSX.Element {
  const { patterns, lastBallOnly } = useScene().game;
  const names = patterns.map(({ name }) => patternText(name));
  const title = names.join(names.length > 2 ? ' · ' : t().or);
  return (
    <section class="win-condition" aria-label={t().live.toWin}>
      <PatternCarousel patterns={patterns} />
      <div class={names.length > 6 ? 'most' : names.length > 2 ? 'many' : ''}>
        <h2 title={title}>{title}</h2>
        {lastBallOnly && <strong class="rule">{t().rules.lastBallOnly}</strong>}
        {patterns[0]?.name === 'any' && <p>{t().anyPatternHint}</p>}
      </div>
    </section>
  );
}
