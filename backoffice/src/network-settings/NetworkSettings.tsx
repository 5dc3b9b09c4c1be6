import type { AnswerOf } from '@bingo-hall/shared/contract';
import { rateToFraction } from '@bingo-hall/shared/money';
import { PATHS } from '@bingo-hall/shared/sites';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { ActionForm, AmountInput, amountOf, FieldRow, LineInput, writeTo } from '../forms';
import { useTranslate } from '../i18n';
import { percentOf } from '../numbers';
import { useApi, useEachDeployment } from '../providers';
import { Fetched, Page, PartialNotice } from '../ui';
import { profileOf, profileValues, type ProfileValues } from './profile-values';
import { ProfilesInput } from './ProfilesInput';

interface Values {
  readonly hostPrefix: string;
  readonly share: string | number;
  readonly siteProfiles: ProfileValues[];
}

function SettingsForm(props: AnswerOf<'networkSettings'>): ReactElement {
  const { hostPrefix, shareRate, siteProfiles } = props;
  const t = useTranslate();
  const api = useApi();
  function save(values: Values, key: string): Promise<void> {
    const body = {
      hostPrefix: values.hostPrefix,
      shareRate: rateToFraction(Math.round((amountOf(values.share) ?? 0) * 100)),
      siteProfiles: values.siteProfiles.map(profileOf),
    };
    return writeTo('both', key, (deployment) =>
      api.updateNetworkSettings({ deployment, body, key }),
    );
  }
  const defaultValues = {
    hostPrefix,
    share: percentOf(shareRate),
    siteProfiles: siteProfiles.map(profileValues),
  };
  return (
    <ActionForm<Values> name="networkSettings" defaultValues={defaultValues} onSubmit={save}>
      <FieldRow>
        <LineInput
          source="hostPrefix"
          label="networkSettings.hostPrefix"
          helperText={t('networkSettings.hostPrefixHint', { path: PATHS.backoffice.hosts })}
          maxLength={64}
          isRequired
        />
        <AmountInput
          source="share"
          label="networkSettings.share"
          helperText="networkSettings.shareHint"
          max={100}
          isRequired
        />
      </FieldRow>
      <ProfilesInput />
    </ActionForm>
  );
}

export default function NetworkSettings(): ReactElement {
  const t = useTranslate();
  return (
    <Page>
      <Fetched query={useEachDeployment('networkSettings', {})} keepsContent>
        {({ answers: [first, second], missing }) => (
          <>
            <PartialNotice missing={missing} />
            {second && JSON.stringify(first?.answer) !== JSON.stringify(second.answer) && (
              <Alert severity="warning">{t('networkSettings.differ')}</Alert>
            )}
            {first && <SettingsForm {...first.answer} />}
          </>
        )}
      </Fetched>
    </Page>
  );
}
