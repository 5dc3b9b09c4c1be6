import { Box, Tab, Tabs, Typography } from '@mui/material';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useAddress } from './use-address';

interface PageProps {
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export function Page({ title, actions, children }: PageProps): ReactElement {
  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <Box
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2, p: { xs: 1.5, sm: 2 } }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <Typography variant="h1" sx={{ flex: '1 1 auto', overflowWrap: 'anywhere' }}>
          {title}
        </Typography>
        {actions && (
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, displayPrint: 'none' }}>
            {actions}
          </Box>
        )}
      </Box>
      {children}
    </Box>
  );
}

type TabList = Readonly<Record<string, { label: string; content: ReactNode }>>;

/** On a phone a label takes two lines before any tab is pushed out of sight. */
const WRAPPING_TAB = { flexShrink: 1, minWidth: 'min-content', px: { xs: 1, sm: 2 }, py: 0.5 };

/** The chosen tab is in the address, so Back and a shared link return to it. */
export function PageTabs({ tabs }: { readonly tabs: TabList }): ReactElement {
  const [params, changeAddress] = useAddress();
  const names = Object.keys(tabs);
  const current = names.find((name) => name === params.get('tab')) ?? names[0] ?? '';
  const choose = (tab: string): void => changeAddress({ tab });

  return (
    <>
      <Tabs
        value={current}
        variant="scrollable"
        allowScrollButtonsMobile
        onChange={(_, tab: string) => choose(tab)}
        sx={{ borderBottom: 1, borderColor: 'divider' }}
      >
        {names.map((name) => (
          <Tab key={name} value={name} label={tabs[name]?.label} sx={WRAPPING_TAB} />
        ))}
      </Tabs>
      <Box
        key={current}
        role="tabpanel"
        sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}
      >
        {tabs[current]?.content}
      </Box>
    </>
  );
}
