import { sampleBoardOf } from '@bingo-hall/shared/patterns';
import type { JSX } from 'preact';
import { patternsNamed, patternsToPick } from '../hall/patterns-and-voices';
import { patternText, t } from '../i18n/text';
import { patterns, togglePattern } from '../storage/preferences';
import { PatternBoard } from '../ui/PatternBoard';
import './pattern-tiles.css';

export function PatternTiles(): JSX.Element {
  const chosen = patternsNamed(patterns.value).map(({ name }) => name);
  return (
    <div class="pattern-tiles" role="group" aria-label={t().fields.patterns}>
      {patternsToPick(chosen).map((pattern) => (
        <button
          key={pattern.name}
          type="button"
          aria-pressed={chosen.includes(pattern.name)}
          onClick={() => togglePattern(pattern.name)}
        >
          <PatternBoard board={sampleBoardOf(pattern)} />
          <span>{patternText(pattern.name)}</span>
        </button>
      ))}
    </div>
  );
}
