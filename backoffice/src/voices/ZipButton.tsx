import Download from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { download } from '../exports/download';
import { useTranslate } from '../i18n';
import { useToasts } from '../ui';
import { useClipFiles, type OwnVoice } from './use-clip-files';

export function ZipButton({ voice }: { readonly voice: OwnVoice }): ReactElement {
  const t = useTranslate();
  const toasts = useToasts();
  const { load } = useClipFiles(voice);
  const [done, setDone] = useState(0);
  const { mutate, isPending } = useMutation({
    async mutationFn() {
      const clips = new Map<string, Uint8Array>();
      for (const { name } of voice.clips) {
        setDone(clips.size);
        clips.set(name, await load(name));
      }
      const { zipOfClips } = await import('./voice-zip');
      download(await zipOfClips(clips), `${voice.name}.zip`);
    },
    onError: (error) => toasts.failed('voices.zipFailed', error),
  });
  return (
    <Button
      variant="outlined"
      startIcon={<Download />}
      loading={isPending}
      loadingPosition="start"
      onClick={() => mutate()}
    >
      {isPending ? t('voices.zipping', { done, all: voice.clips.length }) : t('voices.saveZip')}
    </Button>
  );
}
