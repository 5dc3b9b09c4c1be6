import { Box, Switch } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { useApiAction } from '../providers/use-api';
import { useToasts } from '../ui/use-toasts';
import type { PresetRecord } from './records';
import { TEXT } from './text';

export function PresetSwitch({ preset }: { readonly preset: PresetRecord }): ReactElement {
  const text = useText(TEXT).presets;
  const toasts = useToasts();
  const togglePreset = useApiAction('togglePreset');
  const toggle = useMutation({
    mutationFn: (isActive: boolean) =>
      togglePreset({
        params: { id: preset._id },
        body: { isActive },
        deployment: preset.deployment,
      }),
    onSuccess: () => toasts.done(text.toggled),
    onError: (error) => toasts.failed(text.toggleFailed, error),
  });

  return (
    <Box sx={{ whiteSpace: 'nowrap', ml: -1.5 }}>
      <Switch
        checked={preset.isActive}
        // Not disabled while it waits, which would drop the keyboard's focus.
        onChange={(_, isActive) => {
          if (!toggle.isPending) toggle.mutate(isActive);
        }}
        slotProps={{ input: { role: 'switch', 'aria-label': preset.name } }}
      />
      {preset.isActive ? text.on : text.off}
    </Box>
  );
}
