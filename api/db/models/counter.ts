import { defineModel, field } from './define';

/** The highest id handed out for the collection that `_id` names. */
export const CounterModel = defineModel<{ _id: string; value: number }>('counters', {
  _id: field.text,
  value: field.count,
});
