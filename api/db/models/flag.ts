import { defineModel } from './define';

export const FlagModel = defineModel<object>('flags', {});
