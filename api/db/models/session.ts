import { defineModel } from './define';

export const SessionModel = defineModel<object>('sessions', {});
