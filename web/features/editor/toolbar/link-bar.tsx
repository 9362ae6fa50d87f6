import { X } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { linkAddress } from '@common/html/addresses';
import { Button, IconButton } from '@web/ui/button';
import { TextField } from '@web/ui/fields';

interface LinkBarProps {
  initialAddress: string;
  /** With the address, '' to remove the link, or null to leave it as it was. */
  onClose: (address: string | null) => void;
}

export function LinkBar({ initialAddress, onClose }: LinkBarProps): ReactElement {
  const [address, setAddress] = useState(initialAddress);
  const [isRefused, setIsRefused] = useState(false);

  function apply(): void {
    if (address.trim() && linkAddress(address) === null) setIsRefused(true);
    else onClose(address);
  }

  // Enter would send the surrounding form, and Escape would close its dialog.
  function handleKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Enter') apply();
    else onClose(null);
  }

  return (
    <div className="flex flex-wrap gap-2 border-t p-2">
      <TextField
        autoFocus
        isLabelHidden
        label="Link address"
        placeholder="https://"
        inputMode="url"
        autoCapitalize="off"
        className="flex-1 basis-36"
        value={address}
        error={isRefused ? 'A link must be a web or mailto: address' : null}
        onChange={(event) => setAddress(event.target.value)}
        onKeyDown={handleKey}
      />
      <Button onClick={apply}>Apply</Button>
      {initialAddress && <Button onClick={() => onClose('')}>Remove link</Button>}
      <IconButton icon={X} label="Cancel link" onClick={() => onClose(null)} />
    </div>
  );
}
