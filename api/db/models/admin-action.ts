import { defineModel } from './define';

export const AdminActionModel = defineModel<object>('adminactions', {});
