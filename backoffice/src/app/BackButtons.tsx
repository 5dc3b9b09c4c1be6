import { PATHS } from '@bingo-hall/shared/sites';
import ArrowBack from '@mui/icons-material/ArrowBack';
import Storefront from '@mui/icons-material/StorefrontOutlined';
import Tv from '@mui/icons-material/Tv';
import { Box, Button, type ButtonProps } from '@mui/material';
import type { MouseEvent, ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { IS_LAPTOP, PORTAL } from '../api';
import { useTranslate } from '../i18n';

/** Where a hall's pages are opened from. */
const EXIT = IS_LAPTOP ? PATHS.caller.setup : PORTAL.home;

function BarButton({ label, ...button }: ButtonProps & { readonly label: string }): ReactElement {
  const icon = { '& .MuiButton-startIcon': { mx: { xs: 0, md: undefined }, mr: { md: 1 } } };
  return (
    <Button
      color="inherit"
      aria-label={label}
      title={label}
      sx={{ flex: 'none', minWidth: 36, ...icon }}
      {...button}
    >
      <Box component="span" sx={{ display: { xs: 'none', md: 'block' } }}>
        {label}
      </Box>
    </Button>
  );
}

/** A record's list, or else the front page. Undefined on the front page itself. */
function pageAbove(pathname: string): string | undefined {
  const path = pathname.replace(/\/$/, '');
  if (path === PORTAL.root) return undefined;
  return path.endsWith('/show') ? path.replace(/\/[^/]+\/show$/, '') : PORTAL.root;
}

/** Goes to the page before or, where this one was opened by its address, to the one above it. */
export function BackButton(): ReactElement {
  const navigate = useNavigate();
  const above = pageAbove(useLocation().pathname);

  function goBack(event: MouseEvent): void {
    // The router numbers the entries that it adds to the browser's history, from 0.
    const hasPageBefore = ((history.state as { idx?: number } | null)?.idx ?? 0) > 0;
    if (!hasPageBefore && !above) return;
    event.preventDefault();
    void (above && !hasPageBefore ? navigate(above, { replace: true }) : navigate(-1));
  }
  return (
    <BarButton
      label={useTranslate()('menu.back')}
      startIcon={<ArrowBack />}
      href={above ?? EXIT}
      onClick={goBack}
    />
  );
}

export function ExitButton(): ReactElement {
  const label = useTranslate()(IS_LAPTOP ? 'menu.toCaller' : 'ownHalls.title');
  return <BarButton label={label} startIcon={IS_LAPTOP ? <Tv /> : <Storefront />} href={EXIT} />;
}
