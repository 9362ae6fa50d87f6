import { defineModel } from './define';

export const OutboxModel = defineModel<object>('outbox', {});
