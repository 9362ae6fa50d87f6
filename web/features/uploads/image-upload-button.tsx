import { useAction } from '@web/features/errors/use-action';
import { ImageUp } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { FileButton } from './file-button';
import { IMAGE_TYPES, uploadImage } from './upload-image';

interface ImageUploadButtonProps {
  /** The button stays busy until a promise that this returns has settled. */
  onUploaded: (url: string) => unknown;
  className?: string;
  children: ReactNode;
}

export function ImageUploadButton({ onUploaded, ...button }: ImageUploadButtonProps): ReactElement {
  const upload = useAction(async (file: File) => onUploaded((await uploadImage(file)).url), {
    failure: 'Upload failed',
  });
  return (
    <FileButton
      {...button}
      size="sm"
      icon={ImageUp}
      accept={IMAGE_TYPES}
      isBusy={upload.isBusy}
      onPick={([file]) => {
        if (file) upload.run(file);
      }}
    />
  );
}
