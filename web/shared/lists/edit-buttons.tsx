import { IconButton } from '@web/ui/button';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';

interface EditButtonsProps {
  name: string;
  onEdit: () => void;
  onDelete: () => void;
}

export function EditButtons({ name, onEdit, onDelete }: EditButtonsProps): ReactElement {
  return (
    <div className="-mr-2 flex shrink-0">
      <IconButton icon={Pencil} size="sm" label={`Edit ${name}`} onClick={onEdit} />
      <IconButton icon={Trash2} size="sm" label={`Delete ${name}`} onClick={onDelete} />
    </div>
  );
}
