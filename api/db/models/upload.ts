import { defineModel } from './define';

export const UploadModel = defineModel<object>('uploads', {});
