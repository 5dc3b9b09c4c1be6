import { deploymentOfCode, type RoomView } from '@bingo-hall/shared/room';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fetchRoomProof } from '../api/room';
import { playerText } from '../i18n/sections/player';
import { proofPath } from '../proof-link/address';
import { handIn } from './hand';

type Outcome = keyof ReturnType<typeof playerText>['draws'];

interface DrawCheckProps {
  readonly code: string;
  readonly game: NonNullable<RoomView['lastGame']>;
}

async function outcomeOf({ code, game: { id } }: DrawCheckProps): Promise<Outcome> {
  // Most players never ask, so the code that draws a game is fetched only now.
  const [proof, { checkDraw }] = await Promise.all([
    fetchRoomProof(code, id),
    import('./check-draw'),
  ]);
  const seen = handIn(code).witnessed.find(({ gameId }) => gameId === id);
  return proof ? checkDraw(proof, id, seen) : 'notYet';
}

export function DrawCheck(props: DrawCheckProps): JSX.Element {
  const { code, game } = props;
  const [outcome, setOutcome] = useState<Outcome | 'checking'>();
  const text = playerText();
  const isAnswered = outcome === 'holds' || outcome === 'witnessed' || outcome === 'fails';

  function check(): void {
    setOutcome('checking');
    outcomeOf(props).then(setOutcome, () => setOutcome('failed'));
  }

  return (
    <section class={`draw-check ${outcome ?? ''}`}>
      {!isAnswered && (
        <button type="button" disabled={outcome === 'checking'} onClick={check}>
          {outcome === 'checking' ? text.checking : text.checkDraw(game.number)}
        </button>
      )}
      <p role="status">
        {outcome && outcome !== 'checking' && text.draws[outcome]}{' '}
        {isAnswered && (
          <a href={proofPath({ id: game.id, deployment: deploymentOfCode(code) })} target="_blank">
            {text.wholeProof}
          </a>
        )}
      </p>
    </section>
  );
}
