import CloseIcon from '@mui/icons-material/Close';
import { Dialog, DialogContent, DialogTitle, IconButton } from '@mui/material';
import { createContext, use, useId, useLayoutEffect, useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslate } from '../i18n';
import { useIsPhone } from './layout';

interface TitledDialogProps {
  readonly title: string;
  /** Without it, neither Escape nor a button closes the dialog. */
  readonly onClose?: () => void;
  /** A number is in pixels. */
  readonly maxWidth?: 'xs' | 'sm' | 'md' | number;
  /** Hides the page behind it. */
  readonly isOpaque?: boolean;
  readonly children: ReactNode;
}

const GUTTER = { xs: 2, sm: 3 };

const HoldOpenContext = createContext<(isHeld: boolean) => void>(() => undefined);

/** While it is true, neither Escape nor the cross closes the dialog around the caller, if any. */
export function useHoldDialogOpen(isHeld: boolean): void {
  const setHeld = use(HoldOpenContext);
  // With a plain effect, an Escape just after a refusal has shown would do nothing.
  useLayoutEffect(() => {
    setHeld(isHeld);
    return () => setHeld(false);
  }, [isHeld, setHeld]);
}

/** Open for as long as it is rendered. A stray click outside does not close it, since it may hold a form. */
export function TitledDialog(props: TitledDialogProps): ReactElement {
  const { title, onClose, maxWidth = 'sm', isOpaque, children } = props;
  const isPhone = useIsPhone();
  const [isHeld, setHeld] = useState(false);
  const titleId = useId();
  const t = useTranslate();
  return (
    <Dialog
      open
      fullWidth
      maxWidth={typeof maxWidth === 'number' ? false : maxWidth}
      slotProps={typeof maxWidth === 'number' ? { paper: { sx: { maxWidth } } } : undefined}
      fullScreen={isPhone && maxWidth !== 'xs'}
      sx={isOpaque ? { bgcolor: 'secondary.main' } : undefined}
      aria-labelledby={titleId}
      onClose={(_, reason) => {
        if (reason !== 'backdropClick' && !isHeld) onClose?.();
      }}
    >
      <DialogTitle id={titleId} sx={{ pl: GUTTER, pr: 7, overflowWrap: 'anywhere' }}>
        {title}
      </DialogTitle>
      {onClose && (
        <IconButton
          aria-label={t('common.close')}
          disabled={isHeld}
          onClick={onClose}
          sx={{ position: 'absolute', top: 10, right: 10 }}
        >
          <CloseIcon />
        </IconButton>
      )}
      <DialogContent
        sx={{ pt: 0, px: GUTTER, overflowWrap: 'break-word', scrollPaddingBlock: '24px 88px' }}
      >
        <HoldOpenContext value={setHeld}>{children}</HoldOpenContext>
      </DialogContent>
    </Dialog>
  );
}
