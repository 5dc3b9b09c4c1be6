import { ballLabel } from '@bingo-hall/shared/cards';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lastBallText } from '../../i18n/sections/last-ball';
import { BallFace } from '../../ui/BallFace';
import { Dialog } from '../../ui/Dialog';
import { toast } from '../../ui/toasts';
import { useLive } from '../live-game';
import './last-ball.css';
import { placeOfHeardBall } from './last-ball';

/** The ball is typed rather than picked, since a list would show the balls that are still to come. */
export function LastBallDialog({ onAnswered }: { onAnswered: () => void }): JSX.Element {
  const { game, journal, leave } = useLive();
  const [typed, setTyped] = useState('');
  /** A call several balls ahead. A slip of the finger gives one too, so it is asked about again. */
  const [farCall, setFarCall] = useState<number>();
  const { calls, win } = journal.standing.value;
  const recorded = journal.calledBalls.value.at(-1);
  const labelAt = (call: number): string => ballLabel(game.balls[call - 1] ?? 0);
  const text = lastBallText();

  // The other device's win has come, and it says how far the game went.
  useEffect(() => {
    if (win) onAnswered();
  }, [win, onAnswered]);

  function goTo(call: number): void {
    journal.recordCallsUpTo(call);
    onAnswered();
  }

  function submit(event: Event): void {
    event.preventDefault();
    const call = placeOfHeardBall(game.balls, typed);
    if (call === undefined) toast('error', text.notABall);
    else if (call < calls) toast('error', text.earlier(labelAt(call)));
    else if (call > calls + 1) setFarCall(call);
    else goTo(call);
  }

  return (
    <Dialog title={text.title} class="last-ball" onClose={leave}>
      <p>{text.warning}</p>
      <div class="recorded">
        {recorded && <BallFace ball={recorded} />}
        <div class="field">
          {recorded && <span class="label">{text.recorded(calls)}</span>}
          <button type="button" class="primary" onClick={onAnswered}>
            {recorded ? text.confirm(labelAt(calls)) : text.confirmNone}
          </button>
        </div>
      </div>
      <form onSubmit={submit}>
        <label class="field">
          <span class="label">{text.later}</span>
          <input
            autofocus
            inputMode="numeric"
            autocomplete="off"
            value={typed}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setFarCall(undefined);
            }}
          />
        </label>
        <button type="submit">{text.submit}</button>
      </form>
      {farCall !== undefined && (
        <div class="field" role="alert">
          <button type="button" class="danger" onClick={() => goTo(farCall)}>
            {text.skip(farCall - calls, labelAt(farCall))}
          </button>
          <span class="label">{text.skipWarning}</span>
        </div>
      )}
    </Dialog>
  );
}
