import { DEFAULT_VOICE } from '@bingo-hall/shared/voices';
import type { ReactElement } from 'react';
import { ChoiceInput, LineInput, SaveDialog } from '../forms';
import { useCatalogue } from '../i18n';
import type { OwnVoice } from './use-clip-files';

export function VoiceForm({ voice }: { readonly voice?: OwnVoice }): ReactElement {
  return (
    <SaveDialog
      resource="voices"
      record={voice}
      defaultValues={{ name: voice?.name, fallback: voice?.fallback ?? DEFAULT_VOICE }}
    >
      <LineInput source="name" label="common.name" isRequired autoFocus />
      <ChoiceInput
        source="fallback"
        label="voices.fallback"
        choices={useCatalogue().words.voices}
      />
    </SaveDialog>
  );
}
