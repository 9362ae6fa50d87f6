import { object } from 'yup';
import { LIMITS } from '../limits';
import { limitField, text } from './fields';

export const MOST_SIMILAR = 10;

export const similarQuerySchema = object({
  title: text('Title', LIMITS.searchLength),
  limit: limitField(MOST_SIMILAR),
});
