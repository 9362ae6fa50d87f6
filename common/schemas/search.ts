import { object } from 'yup';
import { LIMITS } from '../limits';
import { id, text } from './fields';

export const MOST_SIMILAR = 10;

export const similarQuerySchema = object({
  title: text('Title', LIMITS.searchLength),
  limit: id('Limit').max(MOST_SIMILAR, `Limit must be at most ${MOST_SIMILAR}`),
});
