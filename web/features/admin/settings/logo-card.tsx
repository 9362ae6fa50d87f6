import { removeLogo, setLogo } from '@web/data/api/logo';
import { useSite } from '@web/data/site';
import { Brand } from '@web/features/theme/brand';
import { ImageUploadButton } from '@web/features/uploads/image-upload-button';
import { useAction } from '@web/shared/errors/use-action';
import { Button } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { toastSuccess } from '@web/ui/toast';
import type { ReactElement } from 'react';
import { ThemePreviews } from './theme-previews';

async function saveLogo(imageUrl: string): Promise<void> {
  await setLogo(imageUrl);
  toastSuccess('Logo saved');
}

export function LogoCard(): ReactElement {
  const { logo } = useSite();
  const remove = useAction(removeLogo, {
    success: 'Logo removed',
    failure: 'Failed to remove the logo',
  });
  return (
    <Card as="section" aria-label="Logo">
      <CardHeader title="Logo">
        <div className="flex gap-2">
          {logo && (
            <Button
              variant="ghost"
              size="sm"
              aria-label="Remove logo"
              isBusy={remove.isBusy}
              onClick={() => remove.run()}
            >
              Remove
            </Button>
          )}
          <ImageUploadButton onUploaded={saveLogo}>Upload Logo</ImageUploadButton>
        </div>
      </CardHeader>
      <div className="grid gap-4 p-4 sm:p-5">
        <p className="text-sm text-muted">
          A PNG, JPEG, GIF, WebP or AVIF image, best 64 pixels high or more. A square one stands
          beside the forum’s name and is the tab’s icon. One that is twice as wide as it is high
          takes the name’s place.
        </p>
        <ThemePreviews>
          <Brand />
        </ThemePreviews>
      </div>
    </Card>
  );
}
