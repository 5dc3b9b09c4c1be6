import Add from '@mui/icons-material/Add';
import { Box, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useFieldArray } from 'react-hook-form';
import { useText } from '../../i18n/use-text';
import { ChoiceInput } from '../../ui/ChoiceInput';
import { FieldRow } from '../../ui/FieldRow';
import { LineInput } from '../../ui/LineInput';
import { Section } from '../../ui/Sheet';
import { type Typed } from '../parts/inputs';
import { LINKS, profileValues, SWITCHES, USUAL } from './profile-values';
import { TEXT } from './text';

function ProfileInputs({ path }: { readonly path: string }): ReactElement {
  const text = useText(TEXT);
  const field = (name: keyof typeof text.fields): { source: string; label: string } => ({
    source: `${path}.${name}`,
    label: text.fields[name],
  });
  const choice = (
    name: keyof typeof text.fields,
    choices: Record<string, string>,
  ): ReactElement => (
    <ChoiceInput key={name} {...field(name)} choices={{ [USUAL]: text.usual, ...choices }} />
  );
  // A pasted address would be saved, and then match nothing.
  const isHostPart = (typed: Typed): string | undefined =>
    /[/:\s]/.test(typed?.trim() ?? '') ? text.notAHost : undefined;
  const isLink = (typed: Typed): string | undefined =>
    /^(https?:\/\/\S+|)$/i.test(typed?.trim() ?? '') ? undefined : text.notALink;
  const isImage = (typed: Typed): string | undefined =>
    /^\s*data:./i.test(typed ?? '') ? undefined : isLink(typed);

  return (
    <FieldRow>
      <TextInput
        source={`${path}.match`}
        label={text.match}
        helperText={text.matchHint}
        validate={isHostPart}
      />
      {choice('signInLayout', text.layouts)}
      {choice('cardColours', text.colours)}
      {SWITCHES.map((name) => choice(name, text.switches))}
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
  const text = useText(TEXT);
  const { fields, append, remove } = useFieldArray({ name: 'siteProfiles' });
  return (
    <Box sx={{ display: 'grid', gap: 1.5, my: 2, maxWidth: 754 }}>
      <div>
        <Typography variant="h2">{text.profiles}</Typography>
        <Typography variant="body2" sx={{ color: 'text.secondary' }}>
          {text.profilesAbout}
        </Typography>
      </div>
      {fields.map(({ id }, index) => (
        <Section key={id} title={text.profile(index + 1)}>
          <ProfileInputs path={`siteProfiles.${index}`} />
          <Button size="small" color="error" onClick={() => remove(index)}>
            {text.removeProfile}
          </Button>
        </Section>
      ))}
      <Button
        startIcon={<Add />}
        onClick={() => append(profileValues({ match: '' }))}
        sx={{ justifySelf: 'start' }}
      >
        {text.addProfile}
      </Button>
    </Box>
  );
}
