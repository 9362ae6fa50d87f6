import { followsTemplate, isUntouched } from '@common/templates';
import type { Composer } from '@web/features/drafts/use-composer';
import type { RichEditorHandle } from '@web/features/editor/rich-editor';
import { useSectionTemplate } from '@web/features/sections/use-section-template';
import { useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';
import type { PostDraft } from './post-draft';

interface Template {
  template: string | null;
  /** Set while the writer has a text of their own that the template is no part of. */
  append?: () => Promise<void>;
}

/**
 * Shows a section's template in an editor that holds nothing of the writer's. It joins the draft
 * only once they type, so an untouched one is never kept or asked about.
 */
export function useTemplate(
  sectionId: number | undefined,
  editor: RefObject<RichEditorHandle | null>,
  { fields: { content }, waiting, change }: Composer<PostDraft>,
): Template {
  const { data, isLoading } = useSectionTemplate(sectionId);
  const template = data?.template ?? null;
  const shown = useRef<string | null>(null);

  const show = useEffectEvent((next: string | null) => {
    const before = shown.current;
    shown.current = next;
    const hasOwnText = content !== '' && !isUntouched(content, before);
    if (next === before || hasOwnText || waiting.pictures > 0) return;
    editor.current?.reset(next ?? '');
    if (content) change({ content: '' });
  });
  // In the same task as the render, so that no keystroke can come between it and the reset.
  useLayoutEffect(() => {
    if (!isLoading) show(template);
  }, [template, isLoading]);

  if (!template || !content || followsTemplate(content, template)) return { template };
  return {
    template,
    async append() {
      const joined = ((await editor.current?.getHtml()) ?? '') + template;
      editor.current?.reset(joined);
      editor.current?.focus();
      change({ content: joined });
    },
  };
}
