import { defineModel } from './define';

export const LinkModel = defineModel<object>('links', {});
