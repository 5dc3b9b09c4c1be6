import {
  PATTERN_NAMES,
  patternNamed,
  type Board,
  type PatternName,
} from '@bingo-hall/shared/patterns';
import type { JSX } from 'preact';
import { t } from '../i18n/text';
import { patterns, togglePattern } from '../storage/preferences';
import { PatternBoard } from '../ui/PatternBoard';
import './pattern-tiles.css';

/** One board that stands for a pattern of several. */
function emblemOf(name: PatternName): Board {
  const { boards } = patternNamed(name);
  const [row = 0, , , , , column = 0, , , , , diagonal = 0] = boards;
  return name === 'any' ? row | column | diagonal : row;
}

export function PatternTiles(): JSX.Element {
  return (
    <div class="pattern-tiles" role="group" aria-label={t().fields.patterns}>
      {PATTERN_NAMES.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={patterns.value.includes(name)}
          onClick={() => togglePattern(name)}
        >
          <PatternBoard board={emblemOf(name)} />
          <span>{t().patterns[name]}</span>
        </button>
      ))}
    </div>
  );
}
