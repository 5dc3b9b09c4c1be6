import { OWN_CLIPS, VOICE_LANGUAGES } from '@bingo-hall/shared/voices';
import Previous from '@mui/icons-material/ChevronLeft';
import Next from '@mui/icons-material/ChevronRight';
import Mic from '@mui/icons-material/Mic';
import Play from '@mui/icons-material/PlayArrow';
import Skip from '@mui/icons-material/SkipNext';
import Stop from '@mui/icons-material/Stop';
import { Alert, Button, IconButton } from '@mui/material';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { FileButton, TickBox } from '../../forms';
import { useTranslate } from '../../i18n';
import { Note, Row, Rows, TitledDialog, useErrorText, useLeaveWarning } from '../../ui';
import { ClipGrid } from '../ClipGrid';
import type { OwnVoice } from '../use-clip-files';
import { LevelMeter } from './LevelMeter';
import { NoticeButton } from './NoticeButton';
import { Prompt } from './Prompt';
import { StepNotice } from './StepNotice';
import { useMicrophone } from './use-microphone';
import { useStudio } from './use-studio';
import { useTakes } from './use-takes';

const BIG_BUTTON = {
  variant: 'contained',
  size: 'large',
  sx: { flex: '1 1 0', maxWidth: 360, minHeight: 56 },
} as const;
const RECORD = { label: 'studio.record', icon: <Mic /> } as const;
const SKIP = { label: 'studio.skip', icon: <Skip /> } as const;
const STOP = { label: 'studio.stop', icon: <Stop /> } as const;
const PRESSES = { recording: STOP, checking: SKIP, playing: SKIP };

interface StudioDialogProps {
  readonly voice: OwnVoice;
  readonly onClose: () => void;
}

export default function StudioDialog({ voice, onClose }: StudioDialogProps): ReactElement {
  const t = useTranslate();
  const errorText = useErrorText();
  const { microphone, fault, reopen } = useMicrophone();
  const takes = useTakes(voice);
  const [isHandsFree, setHandsFree] = useState(false);
  const studio = useStudio(takes, microphone, isHandsFree);
  useLeaveWarning(!takes.isAllSaved && t('studio.leavingLoses'));

  // Space presses whatever has the focus, so the focus keeps coming back to the big button.
  const bigButton = useRef<HTMLButtonElement>(null);
  const focusBigButton = (): void => bigButton.current?.focus();
  useEffect(focusBigButton, [microphone, fault]);

  const { clip, phase } = studio.step;
  const index = OWN_CLIPS.indexOf(clip);
  const missing = OWN_CLIPS.filter((each) => !takes.has(each));
  const press = phase in PRESSES ? PRESSES[phase as keyof typeof PRESSES] : RECORD;
  const moveBy = (clips: number): void => studio.goTo(OWN_CLIPS[index + clips] ?? clip);
  function moveByArrow({ key }: KeyboardEvent): void {
    if (key === 'ArrowLeft' || key === 'ArrowRight') moveBy(key === 'ArrowLeft' ? -1 : 1);
  }

  return (
    <TitledDialog title={t('studio.title', { name: voice.name })} maxWidth="md" onClose={onClose}>
      <Rows sx={{ gap: 1 }} onClick={focusBigButton}>
        {fault && (
          <Alert severity="warning">
            {t(`studio.microphone.${fault}`)}{' '}
            {fault !== 'insecure' && <NoticeButton label="common.retry" onClick={reopen} />}
          </Alert>
        )}
        <Prompt
          clip={clip}
          language={VOICE_LANGUAGES[voice.fallback]}
          isRecording={phase === 'recording'}
        />
        {!fault && <LevelMeter microphone={microphone} />}
        <Row sx={{ justifyContent: 'center' }} onKeyDown={moveByArrow}>
          <IconButton aria-label={t('studio.previous')} onClick={() => moveBy(-1)}>
            <Previous />
          </IconButton>
          {fault ? (
            <FileButton
              {...BIG_BUTTON}
              ref={bigButton}
              takes="recording"
              onFiles={([file]) => studio.takeFile(file)}
            >
              {t('studio.useRecorder')}
            </FileButton>
          ) : (
            <Button
              {...BIG_BUTTON}
              ref={bigButton}
              color={phase === 'recording' ? 'error' : 'primary'}
              startIcon={press.icon}
              disabled={!microphone}
              onClick={microphone?.isLive() ? studio.press : reopen}
            >
              {t(press.label)}
            </Button>
          )}
          <IconButton aria-label={t('studio.next')} onClick={() => moveBy(1)}>
            <Next />
          </IconButton>
        </Row>
        <StepNotice
          studio={studio}
          hint={t(fault ? 'studio.recorderHint' : microphone ? 'studio.hint' : 'studio.allow')}
        />
        {takes.errors.length > 0 && (
          <Alert severity="error">
            {t('studio.unsent', { count: takes.errors.length })} {errorText(takes.errors[0])}{' '}
            <NoticeButton label="studio.sendAgain" onClick={takes.sendAgain} />
          </Alert>
        )}
        <Row sx={{ justifyContent: 'space-between', rowGap: 0 }}>
          <Button
            startIcon={<Play />}
            disabled={!takes.has(clip) && phase !== 'clipped'}
            onClick={studio.listen}
          >
            {t('voices.listen')}
          </Button>
          {!fault && (
            <TickBox label="studio.handsFree" isTicked={isHandsFree} onChange={setHandsFree} />
          )}
          <Note>
            {t('voices.recorded', {
              clips: OWN_CLIPS.length - missing.length,
              all: OWN_CLIPS.length,
            })}
          </Note>
        </Row>
        <ClipGrid missing={missing} chosen={clip} onChoose={studio.goTo} />
        <Note>{t('studio.language', { voice: t(`words.voices.${voice.fallback}`) })}</Note>
      </Rows>
    </TitledDialog>
  );
}
