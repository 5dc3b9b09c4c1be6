import Add from '@mui/icons-material/Add';
import Print from '@mui/icons-material/PrintOutlined';
import { Button, IconButton, Tooltip, type ButtonProps, type IconButtonProps } from '@mui/material';
import type { ComponentType, ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useLabel, useTranslate } from '../i18n';
import { useDialog } from './DialogHost';

interface DialogButtonProps extends ButtonProps {
  readonly label: string;
  readonly dialog: ReactElement;
}

export function DialogButton({ label, dialog, ...button }: DialogButtonProps): ReactElement {
  const show = useDialog();
  const text = useLabel()(label);
  return (
    <Button variant="outlined" {...button} onClick={() => show(dialog)}>
      {text}
    </Button>
  );
}

export function NewButton(props: DialogButtonProps): ReactElement {
  return (
    <DialogButton
      variant="contained"
      startIcon={<Add />}
      sx={{ justifySelf: 'start' }}
      {...props}
    />
  );
}

interface RowButtonProps extends IconButtonProps {
  readonly icon: ComponentType<{ fontSize: 'small' }>;
  readonly label: string;
  /** Tells one row's button from the next for a screen reader. */
  readonly rowName?: string;
  readonly dialog?: ReactElement;
}

export function RowButton(props: RowButtonProps): ReactElement {
  const { icon: Icon, label, rowName, dialog, ...button } = props;
  const show = useDialog();
  const text = useLabel()(label);
  return (
    <Tooltip title={text}>
      <IconButton
        aria-label={rowName ? `${text}: ${rowName}` : text}
        onClick={() => show(dialog)}
        {...button}
      >
        <Icon fontSize="small" />
      </IconButton>
    </Tooltip>
  );
}

export function AlertButton(props: { label: string; onClick: () => void }): ReactElement {
  const { label, onClick } = props;
  const text = useLabel()(label);
  return (
    <Button color="inherit" size="small" onClick={onClick} sx={{ whiteSpace: 'nowrap' }}>
      {text}
    </Button>
  );
}

/** Shows nothing where there is no page to lead to. */
export function LinkButton({ label, to }: { label: string; to: string }): ReactElement | null {
  const text = useLabel()(label);
  return to ? (
    <Button size="small" component={RouterLink} to={to}>
      {text}
    </Button>
  ) : null;
}

export function PrintButton(): ReactElement {
  return (
    <Button variant="outlined" startIcon={<Print />} onClick={() => window.print()}>
      {useTranslate()('common.print')}
    </Button>
  );
}
