import type { Pattern } from '@bingo-hall/shared/patterns';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { basicText, patternText } from '../i18n/basic-text';
import { prefersReducedMotion } from './motion';
import { slidesOf } from './pattern-slides';
import { PatternBoard } from './PatternBoard';

const SLIDE_MS = 2000;
/** What three lines of the narrowest layout hold. */
const MAX_TITLE_LENGTH = 40;

/** The patterns by name or, where the names would be cut off, by their number. */
export function patternsTitle(patterns: readonly Pattern[]): string {
  const names = patterns.map(({ name }) => patternText(name)).join(basicText().or);
  return names.length > MAX_TITLE_LENGTH ? basicText().anyOfPatterns(patterns.length) : names;
}

interface CarouselProps {
  readonly patterns: readonly Pattern[];
  /** Drawn after the board. It is given the name of the board's pattern, if the title lacks it. */
  readonly caption?: (name: string | undefined) => JSX.Element;
}

export function PatternCarousel({ patterns, caption }: CarouselProps): JSX.Element {
  const slides = patterns.flatMap(slidesOf);
  const [turn, setTurn] = useState(0);
  const isMoving = slides.length > 1;

  useEffect(() => {
    if (!isMoving || prefersReducedMotion()) return undefined;
    const timer = setTimeout(() => setTurn(turn + 1), SLIDE_MS);
    return () => clearTimeout(timer);
  }, [isMoving, turn]);

  const slide = slides[turn % slides.length];
  const name = patternText(slide?.name ?? '');
  const board = <PatternBoard board={slide?.board ?? 0} />;
  return (
    <>
      {isMoving ? (
        <button
          type="button"
          class="carousel"
          aria-label={basicText().nextBoard}
          onClick={() => setTurn(turn + 1)}
        >
          {board}
        </button>
      ) : (
        <span class="carousel">{board}</span>
      )}
      {caption?.(patternsTitle(patterns).includes(name) ? undefined : name)}
    </>
  );
}
