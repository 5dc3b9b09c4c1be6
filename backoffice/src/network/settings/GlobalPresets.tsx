import Add from '@mui/icons-material/Add';
import EditOutlined from '@mui/icons-material/EditOutlined';
import { Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { presetOf, presetValues, type PresetValues } from '../../bonuses/form-values';
import { PresetInputs } from '../../bonuses/PresetDialog';
import type { PresetRecord } from '../../bonuses/records';
import { useRewardColumns } from '../../bonuses/reward-columns';
import { TEXT as BONUSES } from '../../bonuses/text';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import { useApiAction } from '../../providers/use-api';
import { Page } from '../../ui/Page';
import { RowButton } from '../../ui/RowButton';
import { RESOURCES } from '../desk';
import { useCommonColumns } from '../parts/columns';
import { DeploymentInput, useOnEach, type Target } from '../parts/deployments';
import { FormDialog, useDialog } from '../parts/dialogs';
import { IN_ORDER, MergedReport } from '../parts/MergedReport';
import { WORDS } from '../parts/text';
import { TEXT } from './text';

type Values = PresetValues & { readonly deployment: Target };

function GlobalPresetDialog({ preset }: { readonly preset?: PresetRecord }): ReactElement {
  const [{ presets: text }, common, onEach] = [useText(BONUSES), useText(COMMON), useOnEach()];
  const [create, update] = [useApiAction('createPreset'), useApiAction('updatePreset')];

  function save(values: Values): Promise<void> {
    const body = { ...presetOf(values), isGlobalPreset: true };
    return onEach(values.deployment, (deployment) =>
      preset
        ? update({ deployment, params: { id: preset._id }, body })
        : create({ deployment, body }),
    );
  }
  return (
    <FormDialog<Values>
      title={preset ? `${text.edit} (${common.deployment(preset.deployment)})` : text.create}
      maxWidth="sm"
      defaultValues={{ ...presetValues(preset), deployment: preset?.deployment ?? 'both' }}
      submitLabel={common.save}
      doneText={preset ? text.updated : text.created}
      failureText={text.saveFailed}
      onSubmit={save}
    >
      {!preset && <DeploymentInput allowsBoth />}
      <PresetInputs />
    </FormDialog>
  );
}

export default function GlobalPresets(): ReactElement {
  const [{ presets: text, ...bonuses }, words] = [useText(BONUSES), useText(WORDS)];
  const [column, show] = [useCommonColumns(), useDialog()];
  const create = (
    <Button variant="contained" startIcon={<Add />} onClick={() => show(<GlobalPresetDialog />)}>
      {text.create}
    </Button>
  );
  return (
    <Page title={words.menu.presets} actions={create}>
      <Typography variant="body2" sx={{ color: 'text.secondary' }}>
        {useText(TEXT).presetsAbout}
      </Typography>
      <MergedReport<PresetRecord>
        resource={RESOURCES.presets}
        label={words.menu.presets}
        sort={IN_ORDER}
        emptyText={text.empty}
        failureText={text.loadFailed}
        columns={[
          column.prose(bonuses.name, ({ name }) => name),
          column.deployment,
          column.prose(bonuses.description, ({ description }) => description),
          ...useRewardColumns(),
          { label: text.priority, type: 'number', value: ({ presetPriority }) => presetPriority },
          {
            label: text.category,
            type: 'text',
            value: ({ presetCategory }) => text.categories[presetCategory],
          },
          column.actions((preset) => (
            <RowButton
              icon={EditOutlined}
              action={words.edit}
              rowName={preset.name}
              onClick={() => show(<GlobalPresetDialog preset={preset} />)}
            />
          )),
        ]}
      />
    </Page>
  );
}
