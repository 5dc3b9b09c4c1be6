import type { RequestOf } from '@bingo-hall/shared/contract';
import Add from '@mui/icons-material/Add';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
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
import { DeploymentInput, deploymentsOf, useOnEach, type Target } from '../parts/deployments';
import { FormDialog, useDialog } from '../parts/dialogs';
import { IN_ORDER, MergedReport } from '../parts/MergedReport';
import { WORDS } from '../parts/text';
import { useTwin, type Twins } from '../parts/use-twin';
import { TEXT } from './text';

const bodyOf = (values: PresetValues): RequestOf<'createPreset'>['body'] => ({
  ...presetOf(values),
  isGlobalPreset: true,
});

function NewPresetDialog(): ReactElement {
  const [{ presets: text }, common] = [useText(BONUSES), useText(COMMON)];
  const [create, onEach] = [useApiAction('createPreset'), useOnEach()];
  return (
    <FormDialog<PresetValues & { deployment: Target }>
      title={text.create}
      maxWidth="sm"
      defaultValues={{ ...presetValues(), deployment: 'both' }}
      submitLabel={common.save}
      doneText={text.created}
      failureText={text.saveFailed}
      onSubmit={(values, idempotencyKey) =>
        onEach(deploymentsOf(values.deployment), idempotencyKey, (deployment) =>
          create({ deployment, body: bodyOf(values), idempotencyKey }),
        )
      }
    >
      <DeploymentInput allowsBoth />
      <PresetInputs />
    </FormDialog>
  );
}

function usePresetTwin(preset: PresetRecord): Twins<PresetRecord> {
  return useTwin(preset, {
    resource: RESOURCES.presets,
    isTwin: ({ name }) => name === preset.name,
  });
}

function EditPresetDialog({ preset }: { readonly preset: PresetRecord }): ReactElement {
  const [{ presets: text }, common] = [useText(BONUSES), useText(COMMON)];
  const update = useApiAction('updatePreset');
  const twins = usePresetTwin(preset);
  return (
    <FormDialog<PresetValues>
      title={`${text.edit} (${common.deployment(preset.deployment)})`}
      maxWidth="sm"
      defaultValues={presetValues(preset)}
      submitLabel={common.save}
      doneText={text.updated}
      failureText={text.saveFailed}
      onSubmit={(values, idempotencyKey) =>
        twins.change(idempotencyKey, ({ deployment, _id: id }) =>
          update({ deployment, params: { id }, body: bodyOf(values), idempotencyKey }),
        )
      }
    >
      <PresetInputs />
      {twins.choice}
    </FormDialog>
  );
}

function DeletePresetDialog({ preset }: { readonly preset: PresetRecord }): ReactElement {
  const [{ remove: text }, { presetRemoval }] = [useText(BONUSES).presets, useText(TEXT)];
  const [common, remove, twins] = [
    useText(COMMON),
    useApiAction('deletePreset'),
    usePresetTwin(preset),
  ];
  return (
    <FormDialog
      title={`${text.title} (${common.deployment(preset.deployment)})`}
      submitLabel={text.confirm}
      doneText={text.done}
      failureText={text.failed}
      onSubmit={(_, idempotencyKey) =>
        twins.change(idempotencyKey, ({ deployment, _id: id }) =>
          remove({ deployment, params: { id }, idempotencyKey }),
        )
      }
    >
      <Typography gutterBottom>{presetRemoval(preset.name)}</Typography>
      {twins.choice}
    </FormDialog>
  );
}

export default function GlobalPresets(): ReactElement {
  const [{ presets: text, ...bonuses }, words] = [useText(BONUSES), useText(WORDS)];
  const [column, show] = [useCommonColumns(), useDialog()];
  const create = (
    <Button variant="contained" startIcon={<Add />} onClick={() => show(<NewPresetDialog />)}>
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
            <>
              <RowButton
                icon={EditOutlined}
                action={words.edit}
                rowName={preset.name}
                onClick={() => show(<EditPresetDialog preset={preset} />)}
              />
              <RowButton
                icon={DeleteOutlined}
                action={text.remove.confirm}
                rowName={preset.name}
                onClick={() => show(<DeletePresetDialog preset={preset} />)}
              />
            </>
          )),
        ]}
      />
    </Page>
  );
}
