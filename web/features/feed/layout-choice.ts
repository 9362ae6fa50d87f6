import { storedChoice } from '@web/data/stored-choice';

export const [useFeedLayout, setFeedLayout] = storedChoice('feed-layout', ['cards', 'compact']);
