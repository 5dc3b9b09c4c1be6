import { patternNamed, waysOf, type Board, type Pattern } from '@bingo-hall/shared/patterns';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../i18n/text';
import { prefersStillness } from './motion';
import { PatternBoard } from './PatternBoard';

const SLIDE_MS = 2000;
const SAMPLES_OF_ANY = ['rows', 'columns', 'diagonals', 'surroundingFree', 'corners'] as const;
const MAX_SAMPLES = 12;

/** A slide is a whole way to win. Where there are many, samples are spread over all of them. */
function slidesOf(pattern: Pattern): Board[] {
  if (pattern.name === 'any') {
    return SAMPLES_OF_ANY.flatMap((each) => patternNamed(each).boards.slice(0, 1));
  }
  const ways = waysOf(pattern);
  const step = pattern.needed === 1 ? 1 : Math.ceil(ways.length / MAX_SAMPLES);
  return ways.filter((_, index) => index % step === 0);
}

export function PatternCarousel({ patterns }: { patterns: readonly Pattern[] }): JSX.Element {
  const boards = patterns.flatMap(slidesOf);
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
