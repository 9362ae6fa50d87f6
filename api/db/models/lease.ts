import { defineModel, field } from './define';

export const LeaseModel = defineModel<{ _id: string; holder: string; expiresAt: Date }>('leases', {
  _id: field.text,
  holder: field.text,
  expiresAt: field.date,
});
