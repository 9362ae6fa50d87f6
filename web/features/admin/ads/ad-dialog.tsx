import { adInputSchema, type AdInput, type ManagedAd } from '@common/schemas/ads';
import { Refusal } from '@web/data/api-error';
import { createAd, updateAd } from '@web/data/api/ads';
import { ImageUploadButton } from '@web/features/uploads/image-upload-button';
import { changesIn } from '@web/shared/forms/changes';
import { FormDialog, useDialogForm } from '@web/shared/forms/form-dialog';
import { CheckboxField, SelectField, TextField } from '@web/ui/fields';
import { useState, type ReactElement } from 'react';
import { string } from 'yup';
import { POSITIONS, toCents, toDollars } from './ad-format';

// Only the server checks the target: its rule uses `URL.canParse`, which Safari 16 lacks.
const schema = adInputSchema.shape({ targetUrl: string().nullable() });

interface AdDialogProps {
  /** Left out for a new one. */
  ad?: ManagedAd;
  onSaved: () => void;
  onClose: () => void;
}

export function AdDialog({ ad, onSaved, onClose }: AdDialogProps): ReactElement {
  const [isUploading, setIsUploading] = useState(false);

  async function save(input: AdInput): Promise<void> {
    if (isUploading) throw new Refusal('The image is still uploading. Save once it is shown.');
    await (ad ? updateAd(ad.id, changesIn(input, form.dirtyFields)) : createAd(input));
    onSaved();
  }

  const form = useDialogForm({
    noun: 'Advertisement',
    isNew: !ad,
    onClose,
    schema,
    defaultValues: {
      title: ad?.title ?? '',
      imageUrl: ad?.imageUrl ?? '',
      targetUrl: ad?.targetUrl ?? '',
      price: toDollars(ad?.price ?? null),
      startDate: ad?.startDate ?? '',
      endDate: ad?.endDate ?? '',
      position: ad?.position ?? 'sidebar',
      isActive: ad?.isActive ?? true,
    },
    toInput: (fields) => ({
      ...fields,
      imageUrl: fields.imageUrl.trim() || null,
      targetUrl: fields.targetUrl.trim() || null,
      price: toCents(fields.price),
      startDate: fields.startDate || null,
      endDate: fields.endDate || null,
    }),
    send: save,
  });
  const { position, imageUrl } = form.values;

  return (
    <FormDialog form={form}>
      <TextField
        label="Title"
        required
        data-autofocus
        hint="Shown when there is no image, and read out by screen readers."
        {...form.field('title')}
      />
      <TextField
        label="Target URL"
        type="url"
        placeholder="https://"
        {...form.field('targetUrl')}
      />
      <div className="grid grid-cols-2 gap-4">
        <SelectField label="Position" {...form.field('position')}>
          {Object.entries(POSITIONS).map(([value, { label }]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </SelectField>
        <TextField
          label="Price per month ($)"
          type="number"
          min={0}
          step={0.01}
          {...form.field('price')}
        />
        <TextField label="Start date" type="date" {...form.field('startDate')} />
        <TextField
          label="End date"
          type="date"
          hint="Included. Days are in UTC."
          {...form.field('endDate')}
        />
      </div>
      <div className="flex items-start gap-2">
        <TextField
          label="Image URL"
          hint={`Best at ${POSITIONS[position].imageSize} pixels.`}
          className="flex-1"
          {...form.field('imageUrl')}
        />
        <ImageUploadButton
          className="mt-6.5"
          onBusy={setIsUploading}
          onUploaded={(url) => form.setValue('imageUrl', url)}
        >
          Upload
        </ImageUploadButton>
      </div>
      {/^(\/|https?:\/\/)./.test(imageUrl) && (
        <img
          src={imageUrl}
          alt="Preview"
          referrerPolicy="no-referrer"
          className="max-h-32 rounded border"
        />
      )}
      <CheckboxField
        label="Active"
        hint="An inactive ad is not shown, whatever its dates."
        {...form.register('isActive')}
      />
    </FormDialog>
  );
}
