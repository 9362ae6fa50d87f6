import { CircleAlert, CircleCheck, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import {
  Slide,
  toast,
  ToastContainer,
  type CloseButtonProps,
  type Id,
} from 'react-toastify/unstyled';
import { IconButton } from './button';

const DEFAULT_DURATION_MS = 5000;

const KINDS = {
  success: { role: 'status', icon: <CircleCheck aria-hidden className="text-success" /> },
  error: { role: 'alert', icon: <CircleAlert aria-hidden className="text-danger" /> },
};

interface ToastOptions {
  title?: string;
  durationMs?: number;
}

let shownId: Id | undefined;

function show(type: keyof typeof KINDS, message: string, options: ToastOptions): void {
  const content = (
    <div className="min-w-0 flex-1 text-sm wrap-anywhere">
      {options.title && <p className="font-semibold">{options.title}</p>}
      <p>{message}</p>
    </div>
  );
  const settings = { ...KINDS[type], type, autoClose: options.durationMs ?? DEFAULT_DURATION_MS };
  // One is visible at a time, and the newest takes its place at once.
  toast.clearWaitingQueue();
  if (shownId !== undefined && toast.isActive(shownId)) {
    toast.update(shownId, { ...settings, render: content });
  } else {
    shownId = toast(content, settings);
  }
}

export function toastSuccess(message: string, options: ToastOptions = {}): void {
  show('success', message, options);
}

export function toastError(message: string, options: ToastOptions = {}): void {
  show('error', message, { title: 'Error', ...options });
}

function DismissButton({ closeToast }: CloseButtonProps): ReactElement {
  return <IconButton icon={X} label="Dismiss" size="sm" onClick={() => closeToast(true)} />;
}

/**
 * Rendered outside the app's root, because an open dialog hides that root from screen readers and
 * clicks.
 */
export function Toaster(): ReactElement {
  return createPortal(
    <ToastContainer
      aria-label="Messages (F8)"
      position="bottom-right"
      limit={1}
      hideProgressBar
      transition={Slide}
      closeButton={DismissButton}
      draggable
      draggablePercent={15}
      hotKeys={(event) => event.key === 'F8'}
      className="max-[480px]:w-full max-[480px]:p-2"
      toastClassName="min-h-0 rounded-lg border bg-raised py-2.5 pr-2 font-sans text-ink shadow-lg sm:w-96 [[role=alert]]:border-danger"
    />,
    document.body,
  );
}
