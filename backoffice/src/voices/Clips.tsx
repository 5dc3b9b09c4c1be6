import { ALL_BALLS, ballLabel } from '@bingo-hall/shared/cards';
import { ANNOUNCEMENTS, SPOKEN_CLIPS } from '@bingo-hall/shared/voices';
import { Box, Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { useApiAction } from '../providers/use-api';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { ClipGrid } from './ClipGrid';
import { FileButton } from './FileButton';
import { TEXT } from './text';
import { useListen } from './use-listen';
import type { OwnVoice } from './use-upload';

const BALLS = ALL_BALLS.map(ballLabel);

interface ClipsProps {
  readonly voice: OwnVoice;
  readonly isBusy: boolean;
  readonly onReplace: (clip: string, file: File) => void;
}

export function Clips({ voice, isBusy, onReplace }: ClipsProps): ReactElement {
  const text = useText(TEXT);
  const [listen, remove] = [useListen(voice.id), useApiAction('deleteClip')];
  const [chosen, setChosen] = useState<string>();
  const [isRemoving, setRemoving] = useState(false);

  const fallback = text.builtIn[voice.fallback];
  const missing = SPOKEN_CLIPS.filter((clip) => !voice.clips.some(({ name }) => name === clip));
  const listed = BALLS.every((ball) => missing.includes(ball))
    ? [text.allBalls, ...missing.slice(BALLS.length)]
    : missing;
  const recording = voice.clips.find(({ name }) => name === chosen);
  const announcement = ANNOUNCEMENTS.find((name) => name === chosen);

  function choose(clip: string): void {
    setChosen(clip);
    if (!missing.includes(clip)) listen(clip);
  }

  return (
    <>
      <ClipGrid missing={missing} chosen={chosen} onChoose={choose} />
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: 1,
          minHeight: 44,
          // On a phone the clips fill more than the screen.
          position: chosen ? 'sticky' : 'static',
          bottom: 0,
          bgcolor: 'background.paper',
        }}
      >
        {chosen === undefined ? (
          <Typography variant="body2" sx={{ color: 'text.secondary' }}>
            {text.clipsHint}
          </Typography>
        ) : (
          <>
            <Typography sx={{ mr: 1 }}>
              <b>{chosen}</b>
              {announcement && ` (${text.announcements[announcement]})`} ·{' '}
              {recording ? text.seconds(recording.seconds) : text.notRecorded}
            </Typography>
            <FileButton
              takes="one"
              size="small"
              variant="outlined"
              disabled={isBusy}
              onFiles={([file]) => onReplace(chosen, file)}
            >
              {recording ? text.replace : text.chooseFile}
            </FileButton>
            {recording && (
              <Button
                size="small"
                color="error"
                disabled={isBusy}
                onClick={() => setRemoving(true)}
              >
                {text.removing.confirm}
              </Button>
            )}
          </>
        )}
      </Box>
      <Typography variant="body2">
        {text.recorded(voice.clips.length, SPOKEN_CLIPS.length)}{' '}
        {missing.length > 0 && (
          <>
            <b>{text.missing(fallback)}</b> {listed.join(', ')}
          </>
        )}
      </Typography>
      {isRemoving && chosen !== undefined && (
        <ConfirmDialog
          text={text.removing}
          onConfirm={(idempotencyKey) =>
            remove({ params: { id: voice.id, clip: chosen }, idempotencyKey })
          }
          onClose={() => setRemoving(false)}
        >
          <Typography>{text.removeNote(chosen, fallback)}</Typography>
        </ConfirmDialog>
      )}
    </>
  );
}
