import type { Board, Pattern } from '@bingo-hall/shared/patterns';
import type { JSX } from 'preact';
import { patternsNamed, patternsToPick } from '../hall/patterns-and-voices';
import { patternText, t } from '../i18n/text';
import { patterns, togglePattern } from '../storage/preferences';
import { PatternBoard } from '../ui/PatternBoard';
import './pattern-tiles.css';

/** The places of the boards that stand for a pattern, where its first ones would not tell it apart. */
const TILE_BOARDS = new Map([
  ['any', [0, 5, 10]],
  ['oneLine', [2]],
  ['twoLines', [1, 3]],
  ['threeLines', [0, 2, 4]],
  ['fourLines', [1, 3, 6, 8]],
]);

function tileBoardOf({ name, boards, needed }: Pattern): Board {
  return boards
    .filter((_, place) => TILE_BOARDS.get(name)?.includes(place) ?? place < needed)
    .reduce((cells, board) => cells | board, 0);
}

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
          <PatternBoard board={tileBoardOf(pattern)} />
          <span>{patternText(pattern.name)}</span>
        </button>
      ))}
    </div>
  );
}
