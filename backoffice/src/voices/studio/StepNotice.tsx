import { Alert, Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../../i18n';
import { useRefusalText } from '../../ui';
import { useClipName } from '../use-clip-name';
import { NoticeButton } from './NoticeButton';
import type { Studio } from './use-studio';

interface StepNoticeProps {
  readonly studio: Studio;
  /** What to do, while nothing else is to be said. */
  readonly hint: string;
}

export function StepNotice({ studio, hint }: StepNoticeProps): ReactElement {
  const { step, goTo, keepClipped } = studio;
  const t = useTranslate();
  const nameOf = useClipName();
  const refusalText = useRefusalText();
  const plain = (text: string, action?: ReactElement): ReactElement => (
    <Alert role="status" severity="info" icon={false}>
      {text} {action}
    </Alert>
  );

  function notice(): ReactElement {
    switch (step.phase) {
      case 'ready':
        return plain(hint);
      case 'recording':
        return plain(t('studio.speakNow'));
      case 'checking':
      case 'playing':
        return plain(t('studio.playingBack'));
      case 'next':
        return plain(
          t('studio.kept', { clip: nameOf(step.last) }),
          <NoticeButton label="studio.retake" onClick={() => goTo(step.last)} />,
        );
      case 'done':
        return <Alert severity="success">{t('studio.done')}</Alert>;
      case 'refused':
        return (
          <Alert severity="warning">
            {step.reason.code === 'clipSilent' ? t('studio.silent') : refusalText(step.reason)}
          </Alert>
        );
      case 'clipped':
        return (
          <Alert severity="warning">
            {t('studio.clipped')} <NoticeButton label="studio.keepClipped" onClick={keepClipped} />
          </Alert>
        );
    }
  }
  return <Box sx={{ minHeight: { xs: 72, sm: 54 }, display: 'grid' }}>{notice()}</Box>;
}
