import { useAction } from '@web/shared/errors/use-action';
import { ImageUp } from 'lucide-react';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { FileButton } from './file-button';
import { IMAGE_TYPES, uploadImage } from './upload-image';

interface ImageUploadButtonProps {
  /** The button stays busy until a promise that this returns has settled. */
  onUploaded: (url: string) => unknown;
  onBusy?: (isBusy: boolean) => void;
  className?: string;
  children: ReactNode;
}

export function ImageUploadButton({
  onUploaded,
  onBusy,
  ...button
}: ImageUploadButtonProps): ReactElement {
  const upload = useAction(async (file: File) => onUploaded((await uploadImage(file)).url), {
    failure: 'Upload failed',
  });
  useEffect(() => onBusy?.(upload.isBusy), [onBusy, upload.isBusy]);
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
