/** The folders of `api`, from the bottom up. */
export const API_FOLDERS = [
  'system',
  'config',
  'content',
  'db',
  'worker',
  'stream',
  'access',
  'http',
  'mail',
  'storage',
  'realtime',
  'metrics',
  'background',
  'features',
  'cli',
  'testing',
  'tests',
];

/** The folders of `api/features`, from the bottom up. */
export const API_FEATURES = [
  // What any write may need.
  'audit',
  'settings',
  'credentials',
  'members',
  'groups',
  'tags',
  'tallies',
  'sections',
  // What follows from a write in a thread.
  'search-index',
  'thread-links',
  'watches',
  'notifications',
  'uploads',
  'revisions',
  // Posts and replies.
  'threads',
  // What is built on those.
  'reading',
  'likes',
  'duplicates',
  'retagging',
  'search',
  'pages',
  'auth',
  'tokens',
  'invitations',
  'accounts',
  'moderation',
  'mail',
  'ads',
  'stats',
  'site',
  'seo',
  // What commands do to a whole forum.
  'import',
  'demo',
  'check',
  'backup',
];
