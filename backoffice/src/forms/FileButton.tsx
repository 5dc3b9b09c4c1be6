import { Button, type ButtonProps } from '@mui/material';
import { useRef, type ReactElement } from 'react';

const PICKERS = {
  folder: { webkitdirectory: '' },
  several: { multiple: true },
  one: {},
  // A phone opens its own recorder for this.
  recording: { accept: 'audio/*', capture: true },
};

interface FileButtonProps extends ButtonProps {
  readonly takes: keyof typeof PICKERS;
  readonly onFiles: (files: [File, ...File[]]) => void;
}

export function FileButton({ takes, onFiles, ...button }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="outlined" {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        {...PICKERS[takes]}
        onChange={({ target }) => {
          const [first, ...others] = Array.from(target.files ?? []);
          // Otherwise the same file, once mended, could not be chosen again.
          target.value = '';
          if (first) onFiles([first, ...others]);
        }}
      />
    </>
  );
}
