import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { OpenGameSummary } from '../../api/games';
import { WrongSetupDialog } from '../../games/WrongSetupDialog';
import { t } from '../../i18n/text';
import { Question } from '../../ui/Question';
import { useSetup } from '../setup';

/** Until it is answered nothing is sent, so a device that is calling the game plays on. */
export function EndGameDialog({ game }: { game: OpenGameSummary }): JSX.Element {
  const { hall, end, gameToEnd } = useSetup();
  const [isWrongSetup, setIsWrongSetup] = useState(false);
  const known = [hall.gamesHere, hall.gamesOnServer].flatMap(({ value }) => value.value ?? []);
  const winners = known.find(({ id, winners }) => id === game.id && winners.length)?.winners ?? [];
  const onEnd = (voidReason?: string): Promise<void> => end(game, { winners, voidReason });
  const close = (): void => (gameToEnd.value = undefined);
  const isWon = winners.length > 0;
  const text = t().live;

  if (isWrongSetup) return <WrongSetupDialog onEnd={onEnd} onClose={close} />;
  return (
    <Question
      title={isWon ? text.winners(winners.join(', ')) : text.endQuestion}
      warning={`${isWon ? '' : text.endWarning} ${t().openGames.endWarning}`}
      no={text.keepPlaying}
      yes={text.endAnyway}
      onNo={close}
      onYes={() => void onEnd()}
    >
      {game.canAskForVoid && !isWon && (
        <button type="button" onClick={() => setIsWrongSetup(true)}>
          {t().wrongSetup.title}
        </button>
      )}
    </Question>
  );
}
