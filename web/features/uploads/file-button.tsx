import { Button } from '@web/ui/button';
import { useRef, type ComponentProps, type ReactElement } from 'react';

type FileButtonProps = ComponentProps<typeof Button> & {
  accept?: string;
  multiple?: boolean;
  onPick: (files: File[]) => void;
};

/** A button that opens the system's file chooser. */
export function FileButton({ accept, multiple, onPick, ...button }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          // So that the same file can be picked again.
          target.value = '';
        }}
      />
    </>
  );
}
