import { defineModel } from './define';

export const AdvertisementModel = defineModel<object>('advertisements', {});
