import { LIMITS } from '@common/limits';
import type { TagQuery } from '@common/schemas/tags';
import { useEntryState } from '@web/data/entry-memory';
import { useUser } from '@web/data/session';
import { TagGrid } from '@web/features/tags/tag-grid';
import { WatchedTags } from '@web/features/tags/watched-tags';
import { useSettled } from '@web/shared/typeahead/use-settled';
import { Card } from '@web/ui/card';
import { SelectField, TextField } from '@web/ui/fields';
import { usePageTitle } from '@web/ui/page-title';
import type { ReactElement } from 'react';

export function TagsPage(): ReactElement {
  usePageTitle('Tags');
  const user = useUser();
  const [typed, setTyped] = useEntryState('tag search', '');
  const [sortBy, setSortBy] = useEntryState<TagQuery['sortBy']>('tag order', 'popular');
  const search = useSettled(typed.trim().replace(/^#/, ''));

  return (
    <div className="page-width space-y-3 py-4 lg:py-6">
      <div className="flex flex-wrap items-center gap-2">
        <h1 className="mr-auto text-xl font-semibold tracking-tight max-sm:w-full">Tags</h1>
        <TextField
          label="Filter tags"
          isLabelHidden
          type="search"
          placeholder="Filter tags"
          maxLength={LIMITS.tagLength}
          className="max-sm:flex-1 sm:w-64"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <SelectField
          label="Sort by"
          isLabelHidden
          value={sortBy}
          onChange={({ target }) => setSortBy(target.value as TagQuery['sortBy'])}
        >
          <option value="popular">Most Used</option>
          <option value="name">By Name</option>
        </SelectField>
      </div>
      {user && <WatchedTags key={user.id} />}
      <Card>
        <TagGrid key={`${sortBy} ${search}`} search={search} sortBy={sortBy} />
      </Card>
    </div>
  );
}
