import type { AnswerOf, FirstStep } from '@bingo-hall/shared/contract';
import { PATHS, RESERVE_HASH } from '@bingo-hall/shared/sites';
import Done from '@mui/icons-material/CheckCircle';
import Open from '@mui/icons-material/RadioButtonUnchecked';
import Skipped from '@mui/icons-material/RemoveCircleOutlined';
import { Box, Button, Link, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { IS_LAPTOP } from '../api';
import { useQuickWrite } from '../forms';
import { useTranslate } from '../i18n';
import { useApi, useApiQuery } from '../providers';
import { Note, pageLink, Section, TextLink, Tiles } from '../ui';

const TABS = { cards: 'cards', voice: 'voices', cashiers: 'people', television: 'room' };
const ICONS = { open: Open, done: Done, skipped: Skipped };

const STEP = {
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  gridTemplateRows: 'auto 1fr auto',
  columnGap: 1,
  '& > :not(svg)': { gridColumn: 2 },
};

function StepLink({ step }: { readonly step: FirstStep }): ReactNode {
  const title = useTranslate()(`firstSteps.${step}.title`);
  if (step !== 'reserve') {
    return <TextLink to={pageLink('settings', { tab: TABS[step] })}>{title}</TextLink>;
  }
  // A reserve belongs to one laptop, so it is made in that laptop's caller.
  return IS_LAPTOP ? <Link href={PATHS.caller.setup + RESERVE_HASH}>{title}</Link> : title;
}

function Step({
  step,
  state,
  onSkip,
}: AnswerOf<'firstSteps'>[number] & { onSkip: () => void }): ReactElement {
  const t = useTranslate();
  const Icon = ICONS[state];
  return (
    <Box component="li" sx={STEP}>
      <Icon color={state === 'done' ? 'success' : 'action'} />
      <Typography sx={{ fontWeight: 600 }}>
        <StepLink step={step} />
      </Typography>
      <Note>{t(`firstSteps.${step}.hint`)}</Note>
      {state === 'open' ? (
        <Button
          size="small"
          onClick={onSkip}
          sx={{ justifySelf: 'start', ml: -0.6, textAlign: 'start', color: 'text.secondary' }}
        >
          {t('firstSteps.skip', { reason: t(`firstSteps.${step}.skip`) })}
        </Button>
      ) : (
        <Note sx={{ py: 0.6, fontWeight: 600 }}>{t(`firstSteps.states.${state}`)}</Note>
      )}
    </Box>
  );
}

/** Leads a new owner through setting up the hall. */
export default function FirstSteps(): ReactNode {
  const t = useTranslate();
  const api = useApi();
  const { data: steps } = useApiQuery('firstSteps', {});
  const send = (skipped: FirstStep[]): Promise<unknown> =>
    api.skipFirstSteps({ body: { steps: skipped } });
  const { mutate: skip } = useQuickWrite(send, t('firstSteps.notSaved'));
  const { mutate: putAway } = useMutation({ mutationFn: () => send([]) });
  const open = steps?.filter(({ state }) => state === 'open').map(({ step }) => step);

  // Otherwise the list would come back when, say, the reserve is returned.
  const isFinished = open?.length === 0;
  useEffect(() => {
    if (isFinished) putAway();
  }, [isFinished, putAway]);

  if (!steps || !open?.length) return null;
  return (
    <Box sx={{ position: 'relative', displayPrint: 'none' }}>
      <Section
        title={t('firstSteps.title', { done: steps.length - open.length, all: steps.length })}
      >
        <Tiles as="ol" tileWidth="12rem" isStretched sx={{ mt: 1.5, mb: -1 }}>
          {steps.map((each) => (
            <Step key={each.step} {...each} onSkip={() => skip([each.step])} />
          ))}
        </Tiles>
        <Button
          size="small"
          onClick={() => skip(open)}
          sx={{ position: 'absolute', top: 12, right: 8 }}
        >
          {t('firstSteps.hide')}
        </Button>
      </Section>
    </Box>
  );
}
