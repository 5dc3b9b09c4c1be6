import type { RequestOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { List } from 'react-admin';
import { DeploymentInput, EditButtons, FormDialog, useTwin, writeTo } from '../forms';
import type { Target, Twins } from '../forms';
import { deploymentName, fullName, useTranslate } from '../i18n';
import { actionsColumn, DEPLOYMENT_COLUMN, IN_ORDER, ListTable, type Column } from '../lists';
import { useApi } from '../providers';
import { NAME_COLUMNS, presetOf, presetValues, type PresetValues } from '../rewards';
import { NewButton, Note, Page } from '../ui';
import { PRESET_COLUMNS, PresetInputs, type PresetRecord } from './PresetForm';

const bodyOf = (values: PresetValues): RequestOf<'createPreset'>['body'] => ({
  ...presetOf(values),
  isGlobalPreset: true,
});

function usePresetTwin(preset: PresetRecord): Twins<PresetRecord> {
  return useTwin(preset, { resource: 'presets', isTwin: ({ name }) => name === preset.name });
}

function CreateDialog(): ReactElement {
  const api = useApi();
  return (
    <FormDialog<PresetValues & { deployment: Target }>
      name="presets-create"
      maxWidth="sm"
      defaultValues={{ ...presetValues(), deployment: 'both' }}
      onSubmit={(values, key) =>
        writeTo(values.deployment, key, (deployment) =>
          api.createPreset({ deployment, body: bodyOf(values), key }),
        )
      }
    >
      <DeploymentInput allowsBoth />
      <PresetInputs />
    </FormDialog>
  );
}

function EditDialog({ preset }: { readonly preset: PresetRecord }): ReactElement {
  const t = useTranslate();
  const api = useApi();
  const twins = usePresetTwin(preset);
  return (
    <FormDialog<PresetValues>
      name="presets-edit"
      subject={deploymentName(preset.deployment, t)}
      maxWidth="sm"
      defaultValues={presetValues(preset)}
      onSubmit={(values, key) =>
        twins.change(key, ({ deployment, _id: id }) =>
          api.updatePreset({ deployment, params: { id }, body: bodyOf(values), key }),
        )
      }
    >
      <PresetInputs />
      {twins.choice}
    </FormDialog>
  );
}

function RemoveDialog({ preset }: { readonly preset: PresetRecord }): ReactElement {
  const t = useTranslate();
  const api = useApi();

  const twins = usePresetTwin(preset);
  return (
    <FormDialog
      name="deleteGlobalPreset"
      args={{ name: fullName({ ...preset, username: preset.name }, t) }}
      onSubmit={(_, key) =>
        twins.change(key, ({ deployment, _id: id }) =>
          api.deletePreset({ deployment, params: { id }, key }),
        )
      }
    >
      {twins.choice}
    </FormDialog>
  );
}

const COLUMNS: Column<PresetRecord>[] = [
  ...NAME_COLUMNS,
  DEPLOYMENT_COLUMN,
  ...PRESET_COLUMNS,
  actionsColumn((preset) => (
    <EditButtons
      resource="presets"
      record={preset}
      form={<EditDialog preset={preset} />}
      deleteDialog={<RemoveDialog preset={preset} />}
    />
  )),
];

export default function GlobalPresetList(): ReactElement {
  const t = useTranslate();

  return (
    <Page actions={<NewButton label="forms.presets-create.title" dialog={<CreateDialog />} />}>
      <Note>{t('networkSettings.presetsAbout')}</Note>
      <List sort={IN_ORDER}>
        <ListTable name="globalPresets" columns={COLUMNS} />
      </List>
    </Page>
  );
}
