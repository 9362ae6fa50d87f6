import type { User } from '@common/schemas/users';
import { updateProfile } from '@web/data/api/users';
import { ImageUploadButton } from '@web/features/uploads/image-upload-button';
import { useAction } from '@web/shared/errors/use-action';
import { Button } from '@web/ui/button';
import { toastSuccess } from '@web/ui/toast';
import type { ReactElement } from 'react';

async function setAvatar(profileImageUrl: string | null): Promise<void> {
  await updateProfile({ profileImageUrl });
  toastSuccess('Profile updated successfully');
}

export function AvatarButtons({ user }: { user: User }): ReactElement {
  const remove = useAction(() => setAvatar(null), { failure: 'Failed to update profile' });
  return (
    <div className="mt-4 flex flex-wrap justify-center gap-1">
      <ImageUploadButton onUploaded={setAvatar}>Change Avatar</ImageUploadButton>
      {user.profileImageUrl && (
        <Button
          variant="ghost"
          size="sm"
          aria-label="Remove avatar"
          isBusy={remove.isBusy}
          onClick={() => remove.run()}
        >
          Remove
        </Button>
      )}
    </div>
  );
}
