import { DEFAULT_VOICE } from '@bingo-hall/shared/voices';
import type { ReactElement } from 'react';
import { required, TextInput } from 'react-admin';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { useApiAction } from '../providers/use-api';
import { ActionForm } from '../ui/ActionForm';
import { ChoiceInput } from '../ui/ChoiceInput';
import { TitledDialog } from '../ui/TitledDialog';
import { useToasts } from '../ui/use-toasts';
import { TEXT } from './text';
import type { OwnVoice } from './use-upload';

interface VoiceDialogProps {
  /** Absent for a new one. */
  readonly voice?: OwnVoice;
  readonly onClose: () => void;
}

export function VoiceDialog({ voice, onClose }: VoiceDialogProps): ReactElement {
  const [text, common, toasts] = [useText(TEXT), useText(COMMON), useToasts()];
  const [create, update] = [useApiAction('createVoice'), useApiAction('updateVoice')];

  async function save(
    body: Pick<OwnVoice, 'name' | 'fallback'>,
    idempotencyKey: string,
  ): Promise<void> {
    const request = { body, idempotencyKey };
    await (voice ? update({ params: { id: voice.id }, ...request }) : create(request));
    toasts.done(text.saved);
    onClose();
  }

  return (
    <TitledDialog title={voice ? text.editTitle : text.add} maxWidth="xs" onClose={onClose}>
      <ActionForm
        defaultValues={{ name: voice?.name, fallback: voice?.fallback ?? DEFAULT_VOICE }}
        submitLabel={common.save}
        onSubmit={save}
        onCancel={onClose}
      >
        <TextInput source="name" label={text.name} validate={required()} autoFocus />
        <ChoiceInput source="fallback" label={text.fallback} choices={text.builtIn} />
      </ActionForm>
    </TitledDialog>
  );
}
