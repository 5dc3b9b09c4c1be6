import type { ClipFile } from '@bingo-hall/shared/voice-packs';
import { OWN_CLIPS } from '@bingo-hall/shared/voices';
import Play from '@mui/icons-material/PlayArrow';
import { Button, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useTranslate } from '../i18n';
import { Note, Row, Rows } from '../ui';
import type { OwnVoice } from './use-clip-files';
import { useClipName } from './use-clip-name';
import { useListen } from './use-listen';

const SELECT = {
  select: true,
  size: 'small',
  margin: 'none',
  slotProps: { select: { native: true }, inputLabel: { shrink: true } },
  sx: { flex: '1 1 12rem', maxWidth: { sm: '20rem' }, minWidth: 0 },
} as const;

interface LeftoversProps {
  readonly voice: OwnVoice;
  readonly files: readonly ClipFile[];
  readonly isBusy: boolean;
  readonly onAssign: (file: ClipFile, clip: string) => void;
}

/** The files that no name gave away, one at a time: listen, and say which clip it is. */
export function Leftovers({ voice, files, isBusy, onAssign }: LeftoversProps): ReactElement {
  const t = useTranslate();
  const nameOf = useClipName();
  const { play } = useListen();
  const [chosen, setChosen] = useState(0);
  const [clip, setClip] = useState('');
  const index = Math.min(chosen, files.length - 1);
  const file = files[index];
  const isRecorded = (name: string): boolean => voice.clips.some((each) => each.name === name);

  function listenTo(at: number): void {
    const wanted = files[at];
    if (wanted) void play(wanted.read());
  }
  function assign(): void {
    if (!file) return;
    onAssign(file, clip);
    setClip('');
    listenTo(index + 1);
  }
  const optionsOf = (clips: readonly string[]): ReactElement[] =>
    clips.map((name) => (
      <option key={name} value={name}>
        {nameOf(name)}
      </option>
    ));

  return (
    <Rows sx={{ gap: 1.5 }}>
      <Note>{t('voices.leftovers', { count: files.length })}</Note>
      <Row sx={{ rowGap: 1.5 }}>
        <TextField
          {...SELECT}
          label={t('voices.leftover')}
          value={index}
          onChange={({ target }) => {
            setChosen(Number(target.value));
            listenTo(Number(target.value));
          }}
        >
          {files.map(({ path }, at) => (
            <option key={at} value={at}>
              {path}
            </option>
          ))}
        </TextField>
        <Button startIcon={<Play />} onClick={() => listenTo(index)}>
          {t('voices.listen')}
        </Button>
        <TextField
          {...SELECT}
          label={t('voices.useAs')}
          value={clip}
          onChange={({ target }) => setClip(target.value)}
        >
          <option value="" />
          <optgroup label={t('voices.stillMissing')}>
            {optionsOf(OWN_CLIPS.filter((name) => !isRecorded(name)))}
          </optgroup>
          <optgroup label={t('voices.replace')}>{optionsOf(OWN_CLIPS.filter(isRecorded))}</optgroup>
        </TextField>
        <Button variant="contained" disabled={isBusy || !clip} onClick={assign}>
          {t('voices.assign')}
        </Button>
      </Row>
    </Rows>
  );
}
