import type { NetworkSettings as Settings } from '@bingo-hall/shared/contract';
import { rateToFraction } from '@bingo-hall/shared/money';
import { DEPLOYMENTS, PATHS } from '@bingo-hall/shared/sites';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import { useApiAction } from '../../providers/use-api';
import { ActionForm } from '../../ui/ActionForm';
import { AmountInput, amountOf } from '../../ui/AmountInput';
import { percentOf } from '../../ui/birr';
import { Fetched } from '../../ui/Fetched';
import { FieldRow } from '../../ui/FieldRow';
import { LineInput } from '../../ui/LineInput';
import { Page } from '../../ui/Page';
import { useToasts } from '../../ui/use-toasts';
import { useGathered } from '../data/use-gathered';
import { PartialNotice, useOnEach } from '../parts/deployments';
import { WORDS } from '../parts/text';
import { profileOf, profileValues, type ProfileValues } from './profile-values';
import { ProfilesInput } from './ProfilesInput';
import { TEXT } from './text';

interface Values {
  readonly hostPrefix: string;
  readonly share: string | number;
  readonly siteProfiles: ProfileValues[];
}

function SettingsForm({ settings }: { readonly settings: Settings }): ReactElement {
  const [text, common, toasts] = [useText(TEXT), useText(COMMON), useToasts()];
  const [update, onEach] = [useApiAction('updateNetworkSettings'), useOnEach()];

  async function save(
    { hostPrefix, share, siteProfiles }: Values,
    idempotencyKey: string,
  ): Promise<void> {
    const shareRate = rateToFraction(Math.round((amountOf(share) ?? 0) * 100));
    const body = { hostPrefix, shareRate, siteProfiles: siteProfiles.map(profileOf) };
    await onEach(DEPLOYMENTS, idempotencyKey, (deployment) =>
      update({ deployment, body, idempotencyKey }),
    );
    toasts.done(text.saved);
  }
  return (
    <ActionForm<Values>
      defaultValues={{
        hostPrefix: settings.hostPrefix,
        share: percentOf(settings.shareRate),
        siteProfiles: settings.siteProfiles.map(profileValues),
      }}
      submitLabel={common.save}
      onSubmit={save}
    >
      <FieldRow>
        <LineInput
          source="hostPrefix"
          label={text.hostPrefix}
          helperText={text.hostPrefixHint(PATHS.backoffice.hosts)}
          maxLength={64}
          isRequired
        />
        <AmountInput
          source="share"
          label={text.share}
          helperText={text.shareHint}
          max={100}
          isRequired
        />
      </FieldRow>
      <ProfilesInput />
    </ActionForm>
  );
}

export default function NetworkSettings(): ReactElement {
  const [text, words] = [useText(TEXT), useText(WORDS)];
  const query = useGathered('networkSettings', {});
  return (
    <Page title={words.menu.settings}>
      {/* Once the form is there, a failed refetch must not take it away. */}
      <Fetched query={query.data ? { ...query, error: null } : query}>
        {({ answers: [first, second], missing }) => (
          <>
            <PartialNotice missing={missing} />
            {second && JSON.stringify(first?.answer) !== JSON.stringify(second.answer) && (
              <Alert severity="warning">{text.differ}</Alert>
            )}
            {first && <SettingsForm settings={first.answer} />}
          </>
        )}
      </Fetched>
    </Page>
  );
}
