import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate, type Key } from '../../i18n';

/** Follows a notice's text, so that on a phone it drops below it and squeezes nothing. */
export function NoticeButton(props: { label: Key; onClick: () => void }): ReactElement {
  const { label, onClick } = props;
  return (
    <Button variant="outlined" color="inherit" size="small" sx={{ py: 0 }} onClick={onClick}>
      {useTranslate()(label)}
    </Button>
  );
}
