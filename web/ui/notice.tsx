import type { ComponentProps, ReactElement } from 'react';

const TONES = {
  warning: 'bg-warning-soft text-warning',
  danger: 'bg-danger-soft text-danger',
};

type NoticeProps = Omit<ComponentProps<'div'>, 'className'> & { tone?: keyof typeof TONES };

/** Small print on a tint, such as what a drawing or a simulation leaves out. */
export function Notice({ tone = 'warning', ...rest }: NoticeProps): ReactElement {
  return <div className={`rounded px-2.5 py-1.5 text-xs wrap-anywhere ${TONES[tone]}`} {...rest} />;
}
