import { Tab, Tabs, Typography } from '@mui/material';
import { Suspense, useEffect, type ReactElement, type ReactNode } from 'react';
import { useResourceDefinition } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { useLabel } from '../i18n';
import { DAYS, PAGE_PARAMS } from '../providers';
import { Loading } from './Fetched';
import { Row, Rows } from './layout';

interface PageProps {
  /** Without it, the name of the surrounding resource. */
  readonly title?: string;
  readonly actions?: ReactNode;
  /** For a sheet that is printed. */
  readonly isNarrow?: boolean;
  readonly children: ReactNode;
}

export function Page({ actions, isNarrow, children, ...page }: PageProps): ReactElement {
  const label = useLabel();
  const { options } = useResourceDefinition<{ label?: string }>();
  const title = page.title ?? label(options?.label ?? '');
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <Rows sx={{ p: { xs: 1.5, sm: 2 }, maxWidth: isNarrow ? 640 : undefined }}>
      <Row>
        <Typography variant="h1" sx={{ flex: '1 1 auto', overflowWrap: 'anywhere' }}>
          {title}
        </Typography>
        {actions && <Row sx={{ displayPrint: 'none' }}>{actions}</Row>}
      </Row>
      {children}
    </Rows>
  );
}

/** A choice that the address holds, so that Back and a shared link return to it. A change keeps the range of days. */
export function usePageChoice<Choice extends string>(
  name: 'tab' | 'view',
  choices: readonly Choice[],
): [Choice, (choice: Choice) => void] {
  const [params, setParams] = useSearchParams();
  const kept = Object.fromEntries(
    [...params].filter(([each]) => [...PAGE_PARAMS, ...DAYS].includes(each)),
  );
  const current = (choices.find((choice) => choice === params.get(name)) ?? choices[0]) as Choice;
  return [current, (choice) => setParams({ ...kept, [name]: choice }, { replace: true })];
}

/** On a phone a label takes two lines before any tab is pushed out of sight. */
const WRAPPING_TAB = { flexShrink: 1, minWidth: 'min-content', px: { xs: 1, sm: 2 }, py: 0.5 };
/** More tabs than this scroll on a phone in any case, so their labels stay on one line. */
const MAX_WRAPPING_TABS = 4;

export function PageTabs(props: {
  readonly tabs: Record<string, [label: string, content: ReactNode]>;
}): ReactElement {
  const { tabs } = props;
  const labelOf = useLabel();
  const [current, choose] = usePageChoice('tab', Object.keys(tabs));
  const isScrolled = Object.keys(tabs).length > MAX_WRAPPING_TABS;
  return (
    <>
      <Tabs
        value={current}
        variant="scrollable"
        allowScrollButtonsMobile
        onChange={(_, tab: string) => choose(tab)}
        sx={{ borderBottom: 1, borderColor: 'divider', displayPrint: 'none' }}
      >
        {Object.entries(tabs).map(([name, [label]]) => (
          <Tab
            key={name}
            value={name}
            label={labelOf(label)}
            sx={[WRAPPING_TAB, isScrolled && { flexShrink: 0 }]}
          />
        ))}
      </Tabs>
      <Rows key={current} role="tabpanel">
        <Suspense fallback={<Loading />}>{tabs[current]?.[1]}</Suspense>
      </Rows>
    </>
  );
}
