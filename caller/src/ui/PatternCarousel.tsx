import { patternNamed, type Board, type Pattern } from '@bingo-hall/shared/patterns';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../i18n/text';
import { prefersStillness } from './motion';
import { PatternBoard } from './PatternBoard';

const SLIDE_MS = 2000;
const SAMPLES_OF_ANY = ['rows', 'columns', 'diagonals', 'surroundingFree', 'corners'] as const;

function previewBoards(patterns: readonly Pattern[]): Board[] {
  return patterns.flatMap(({ name, boards }) =>
    name === 'any'
      ? SAMPLES_OF_ANY.flatMap((each) => patternNamed(each).boards.slice(0, 1))
      : boards,
  );
}

export function PatternCarousel({ patterns }: { patterns: readonly Pattern[] }): JSX.Element {
  const boards = previewBoards(patterns);
  const [slide, setSlide] = useState(0);
  const isMoving = boards.length > 1;

  useEffect(() => {
    if (!isMoving || prefersStillness()) return undefined;
    const timer = setTimeout(() => setSlide(slide + 1), SLIDE_MS);
    return () => clearTimeout(timer);
  }, [isMoving, slide]);

  const board = <PatternBoard board={boards[slide % boards.length] ?? 0} />;
  if (!isMoving) return <span class="carousel">{board}</span>;
  return (
    <button
      type="button"
      class="carousel"
      aria-label={t().nextBoard}
      onClick={() => setSlide(slide + 1)}
    >
      {board}
    </button>
  );
}
