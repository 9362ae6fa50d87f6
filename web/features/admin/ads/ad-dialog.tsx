import type { AdPosition, ManagedAd } from '@common/schemas/ads';
import { Refusal } from '@web/data/api-error';
import { createAd, updateAd } from '@web/data/api/ads';
import { ImageUploadButton } from '@web/features/uploads/image-upload-button';
import { FormDialog } from '@web/shared/forms/form-dialog';
import { CheckboxField, SelectField, TextField } from '@web/ui/fields';
import { useState, type ChangeEvent, type ReactElement } from 'react';
import { POSITIONS, toCents, toDollars } from './ad-format';

type TextName = 'title' | 'imageUrl' | 'targetUrl' | 'price' | 'startDate' | 'endDate';

interface Binding {
  value: string;
  error: string | undefined;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
}

interface AdDialogProps {
  /** Left out for a new one. */
  ad?: ManagedAd;
  onSaved: () => void;
  onClose: () => void;
}

export function AdDialog({ ad, onSaved, onClose }: AdDialogProps): ReactElement {
  const [position, setPosition] = useState(ad?.position ?? 'sidebar');
  const [isActive, setIsActive] = useState(ad?.isActive ?? true);
  const [isUploading, setIsUploading] = useState(false);
  const [texts, setTexts] = useState<Record<TextName, string>>({
    title: ad?.title ?? '',
    imageUrl: ad?.imageUrl ?? '',
    targetUrl: ad?.targetUrl ?? '',
    price: toDollars(ad?.price ?? null),
    startDate: ad?.startDate ?? '',
    endDate: ad?.endDate ?? '',
  });
  const setText = (name: TextName, value: string): void =>
    setTexts((others) => ({ ...others, [name]: value }));

  async function save(): Promise<void> {
    if (isUploading) throw new Refusal('The image is still uploading. Save once it is shown.');
    const input = {
      title: texts.title,
      imageUrl: texts.imageUrl.trim() || null,
      targetUrl: texts.targetUrl.trim() || null,
      price: toCents(texts.price),
      startDate: texts.startDate || null,
      endDate: texts.endDate || null,
      position,
      isActive,
    };
    await (ad ? updateAd(ad.id, input) : createAd(input));
    onSaved();
  }

  return (
    <FormDialog noun="Advertisement" isNew={!ad} save={save} onClose={onClose}>
      {(errors) => {
        const bind = (name: TextName): Binding => ({
          value: texts[name],
          error: errors[name],
          onChange: (event) => setText(name, event.target.value),
        });
        return (
          <>
            <TextField
              label="Title"
              required
              data-autofocus
              hint="Shown when there is no image, and read out by screen readers."
              {...bind('title')}
            />
            <TextField
              label="Target URL"
              type="url"
              placeholder="https://"
              {...bind('targetUrl')}
            />
            <div className="grid grid-cols-2 gap-4">
              <SelectField
                label="Position"
                value={position}
                onChange={(event) => setPosition(event.target.value as AdPosition)}
              >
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
                {...bind('price')}
              />
              <TextField label="Start date" type="date" {...bind('startDate')} />
              <TextField
                label="End date"
                type="date"
                hint="Included. Days are in UTC."
                {...bind('endDate')}
              />
            </div>
            <div className="flex items-start gap-2">
              <TextField
                label="Image URL"
                hint={`Best at ${POSITIONS[position].imageSize} pixels.`}
                className="flex-1"
                {...bind('imageUrl')}
              />
              <ImageUploadButton
                className="mt-6.5"
                onBusy={setIsUploading}
                onUploaded={(url) => setText('imageUrl', url)}
              >
                Upload
              </ImageUploadButton>
            </div>
            {/^(\/|https?:\/\/)./.test(texts.imageUrl) && (
              <img
                src={texts.imageUrl}
                alt="Preview"
                referrerPolicy="no-referrer"
                className="max-h-32 rounded border"
              />
            )}
            <CheckboxField
              label="Active"
              hint="An inactive ad is not shown, whatever its dates."
              checked={isActive}
              onChange={(event) => setIsActive(event.target.checked)}
            />
          </>
        );
      }}
    </FormDialog>
  );
}
