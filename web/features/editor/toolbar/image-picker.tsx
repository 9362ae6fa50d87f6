import type { ReactElement, Ref } from 'react';
import { IMAGE_TYPES } from '@web/features/uploads/upload-image';

interface ImagePickerProps {
  ref: Ref<HTMLInputElement>;
  onPick: (files: File[]) => void;
}

/** Unseen; the toolbar's image button clicks it. */
export function ImagePicker({ ref, onPick }: ImagePickerProps): ReactElement {
  return (
    <input
      ref={ref}
      hidden
      multiple
      type="file"
      accept={IMAGE_TYPES}
      onChange={({ target }) => {
        onPick([...(target.files ?? [])]);
        // Else picking the same file again would not count as a change.
        target.value = '';
      }}
    />
  );
}
