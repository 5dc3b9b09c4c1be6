import Add from '@mui/icons-material/Add';
import { Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useFieldArray } from 'react-hook-form';
import { ChoiceInput, FieldRow, LineInput } from '../forms';
import type { Choices, FieldProps, Typed } from '../forms';
import { useCatalogue, useTranslate } from '../i18n';
import { Note, Rows, Section } from '../ui';
import { LINKS, profileValues, SWITCHES, USUAL } from './profile-values';

function ProfileInputs({ path }: { readonly path: string }): ReactElement {
  const texts = useCatalogue().networkSettings;
  const field = (name: keyof typeof texts.fields): FieldProps => ({
    source: `${path}.${name}`,
    label: texts.fields[name],
  });
  const choice = (name: keyof typeof texts.fields, choices: Choices): ReactElement => (
    <ChoiceInput key={name} {...field(name)} choices={{ [USUAL]: texts.usual, ...choices }} />
  );
  // A pasted address would be saved, and then match nothing.
  const isHostPart = (typed: Typed): string | undefined =>
    /[/:\s]/.test(typed?.trim() ?? '') ? texts.notAHost : undefined;
  const isLink = (typed: Typed): string | undefined =>
    /^(https?:\/\/\S+|)$/i.test(typed?.trim() ?? '') ? undefined : texts.notALink;
  const isImage = (typed: Typed): string | undefined =>
    /^\s*data:./i.test(typed ?? '') ? undefined : isLink(typed);
  return (
    <FieldRow>
      <LineInput
        source={`${path}.match`}
        label={texts.match}
        helperText={texts.matchHint}
        validate={isHostPart}
      />
      {choice('signInLayout', texts.layouts)}
      {choice('cardColours', texts.colours)}
      {SWITCHES.map((name) => choice(name, texts.switches))}
      <LineInput {...field('phone')} maxLength={40} />
      {LINKS.map((name) => (
        <TextInput
          key={name}
          {...field(name)}
          type="url"
          validate={name === 'logoUrl' ? isImage : isLink}
        />
      ))}
    </FieldRow>
  );
}

export function ProfilesInput(): ReactElement {
  const t = useTranslate();
  const { fields, append, remove } = useFieldArray({ name: 'siteProfiles' });
  return (
    <Rows sx={{ gap: 1.5, my: 2, maxWidth: 754 }}>
      <div>
        <Typography variant="h2">{t('networkSettings.profiles')}</Typography>
        <Note>{t('networkSettings.profilesAbout')}</Note>
      </div>
      {fields.map(({ id }, index) => (
        <Section key={id} title={t('networkSettings.profile', { number: index + 1 })}>
          <ProfileInputs path={`siteProfiles.${index}`} />
          <Button size="small" color="error" onClick={() => remove(index)}>
            {t('networkSettings.removeProfile')}
          </Button>
        </Section>
      ))}
      <Button
        startIcon={<Add />}
        onClick={() => append(profileValues({ match: '' }))}
        sx={{ justifySelf: 'start' }}
      >
        {t('networkSettings.addProfile')}
      </Button>
    </Rows>
  );
}
