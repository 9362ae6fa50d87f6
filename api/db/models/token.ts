import { defineModel } from './define';

export const TokenModel = defineModel<object>('tokens', {});
