import type { ReactElement } from 'react';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { useWrites } from '../providers/use-writes';
import { ActionForm } from '../ui/ActionForm';
import { useToasts } from '../ui/use-toasts';
import type { ClockProps } from './clock';
import type { FreeGame } from './free-game';
import { FutureTimeInput, type GameTime } from './FutureTimeInput';
import { TEXT } from './text';
import { useTakenTimeQuestion } from './use-taken-time-question';

interface MoveFormProps extends ClockProps {
  readonly game: FreeGame;
  readonly onClose: () => void;
}

export function MoveForm({ game, now, onClose }: MoveFormProps): ReactElement {
  const [text, common] = [useText(TEXT), useText(COMMON)];
  const toasts = useToasts();
  const { save } = useWrites(RESOURCES.freeGames);
  const { confirm, question } = useTakenTimeQuestion(game);

  async function move(time: GameTime): Promise<void> {
    try {
      await save(time, game);
    } catch (error) {
      toasts.failed(text.updateFailed, error);
      throw error;
    }
    toasts.done(text.updated);
    onClose();
  }

  return (
    <ActionForm
      defaultValues={{ scheduledDateTime: game.scheduledDateTime }}
      submitLabel={common.save}
      confirm={confirm}
      onSubmit={move}
      onCancel={onClose}
    >
      <FutureTimeInput label={text.newTime} now={now} />
      {question}
    </ActionForm>
  );
}
