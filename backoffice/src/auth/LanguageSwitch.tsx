import { LANGUAGES } from '@bingo-hall/shared/words';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useStoreContext } from 'react-admin';
import { CATALOGUES, storeLanguage, useLanguage } from '../i18n';

export function LanguageSwitch(): ReactElement {
  const store = useStoreContext();
  const next = LANGUAGES[(LANGUAGES.indexOf(useLanguage()) + 1) % LANGUAGES.length] ?? 'en';
  function choose(): void {
    storeLanguage(next);
    store.setItem('language', next);
  }
  return (
    <Button color="inherit" lang={next} onClick={choose}>
      {CATALOGUES[next].name}
    </Button>
  );
}
