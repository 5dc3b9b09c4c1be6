import { wordsOfClip, type VoiceLanguage } from '@bingo-hall/shared/voices';
import { Paper, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useClipName } from '../use-clip-name';

interface PromptProps {
  readonly clip: string;
  readonly language: VoiceLanguage;
  readonly isRecording: boolean;
}

/** What to say. Its height is fixed, so that the button under it stays under the finger. */
export function Prompt({ clip, language, isRecording }: PromptProps): ReactElement {
  return (
    <Paper
      variant="outlined"
      aria-live="polite"
      sx={{
        display: 'grid',
        alignContent: 'center',
        height: { xs: 150, sm: 120 },
        px: 1,
        textAlign: 'center',
        borderWidth: 3,
        borderColor: isRecording ? 'error.main' : 'divider',
      }}
    >
      <Typography component="h3" sx={{ fontSize: '1.25rem', color: 'text.secondary' }}>
        {useClipName()(clip)}
      </Typography>
      <Typography
        lang={language}
        sx={{ fontSize: { xs: '2rem', sm: '2.75rem' }, fontWeight: 700, lineHeight: 1.25 }}
      >
        {wordsOfClip(clip, language)}
      </Typography>
    </Paper>
  );
}
