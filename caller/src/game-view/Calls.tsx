import { BALL_COUNT } from '@bingo-hall/shared/cards';
import type { JSX } from 'preact';
import { t } from '../i18n/text';
import { callSpeedMs } from '../storage/preferences';
import { BallFace } from '../ui/BallFace';
import { useGameView } from './game-view';
import './calls.css';

export function CurrentBall(): JSX.Element {
  const { calledBalls, isShuffling } = useGameView();
  const ball = calledBalls.value.at(-1);
  return (
    <div
      class={`current-ball ${isShuffling.value ? 'shuffling' : ''}`}
      role="status"
      aria-label={t().live.currentBall}
    >
      {ball ? (
        <BallFace key={ball} ball={ball} />
      ) : (
        <span class="ball waiting">
          <span>
            <b>{t().live.ready}</b>
          </span>
        </span>
      )}
    </div>
  );
}

export function RecentBalls({ count }: { count: number }): JSX.Element {
  const latestFirst = useGameView().calledBalls.value.slice(-count).reverse();
  return (
    <ol class="recent" aria-label={t().live.recent}>
      {Array.from({ length: count }, (_, place) => {
        const ball = latestFirst[place];
        return ball ? (
          <li key={ball}>
            <BallFace ball={ball} />
          </li>
        ) : (
          <li key={-place} class="empty" aria-hidden />
        );
      })}
    </ol>
  );
}

export function TotalCalls(): JSX.Element {
  return (
    <p class="figure total-calls">
      <span class="label">{t().live.totalCalls}</span>
      <span>
        <b>{useGameView().calledBalls.value.length}</b>
        <small> / {BALL_COUNT}</small>
      </span>
    </p>
  );
}

export function Countdown(): JSX.Element {
  const { secondsToNext, calledBalls } = useGameView();
  const seconds = secondsToNext.value;
  const isOver = calledBalls.value.length === BALL_COUNT;
  const fullSeconds = callSpeedMs.value / 1000;
  return (
    <p class="figure countdown">
      <span class="label">
        {seconds === undefined ? t().live.nextNumber : t().live.nextNumberIn}
      </span>
      {seconds === undefined ? (
        <strong>{isOver ? t().live.allCalled : t().live.paused}</strong>
      ) : (
        <span>
          <b>{seconds}</b>
          <small>{t().live.seconds}</small>
          <progress aria-hidden max={fullSeconds} value={seconds} />
        </span>
      )}
    </p>
  );
}
