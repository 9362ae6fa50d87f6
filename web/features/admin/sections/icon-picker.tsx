import { iconOf, SECTION_ICONS, type IconHolder } from '@web/features/sections/icons';
import { SectionIcon } from '@web/features/sections/section-icon';
import type { ReactElement } from 'react';

const TILE =
  'relative flex h-9 items-center justify-center gap-2 rounded-md border text-sm text-muted hover:bg-sunken has-checked:border-accent has-checked:bg-accent-soft has-checked:text-accent has-checked:ring-1 has-focus-visible:outline-2 has-focus-visible:outline-offset-2 has-focus-visible:outline-accent';
const RADIO = {
  type: 'radio',
  name: 'icon',
  className: 'absolute inset-0 size-full cursor-pointer appearance-none outline-none',
};

interface IconPickerProps {
  section: IconHolder;
  onChange: (icon: string | null) => void;
}

/** Radio buttons, so the arrow keys move through them and Tab moves past. */
export function IconPicker({ section, onChange }: IconPickerProps): ReactElement {
  const chosen = section.icon ? iconOf(section) : null;
  return (
    <fieldset>
      <legend className="mb-1.5 text-sm font-medium">Icon</legend>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(2.25rem,1fr))] gap-1.5">
        <label className={`${TILE} col-span-3`}>
          <input {...RADIO} checked={!chosen} onChange={() => onChange(null)} />
          <SectionIcon section={{ ...section, icon: null }} />
          Automatic
        </label>
        {[...SECTION_ICONS].map(([name, Icon]) => (
          <label key={name} title={name} className={TILE}>
            <input
              {...RADIO}
              aria-label={name}
              checked={Icon === chosen}
              onChange={() => onChange(`fas fa-${name}`)}
            />
            <Icon aria-hidden className="size-4" />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
