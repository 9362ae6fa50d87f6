import { defineModel } from './define';

export const SearchEntryModel = defineModel<object>('searchentries', {});
