import { BALL_COUNT } from '@bingo-hall/shared/cards';
import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { callSpeedMs } from '../../storage/preferences';
import { BallFace } from '../../ui/BallFace';
import { useScene } from '../scene';
import './calls.css';

export function CurrentBall(): JSX.Element {
  const { journal, shuffle } = useScene();
  const ball = journal.calledBalls.value.at(-1);
  return (
    <div
      class={`current-ball ${shuffle.isOn.value ? 'shuffling' : ''}`}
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
  const latestFirst = useScene().journal.calledBalls.value.slice(-count).reverse();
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
        <b>{useScene().journal.calledBalls.value.length}</b>
        <small> / {BALL_COUNT}</small>
      </span>
    </p>
  );
}

export function Countdown(): JSX.Element {
  const { calling, journal } = useScene();
  const seconds = calling.secondsToNext.value;
  const isOver = journal.calledBalls.value.length === BALL_COUNT;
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
