import { CircleAlert, CircleCheck, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { Slide, toast, ToastContainer, type CloseButtonProps } from 'react-toastify/unstyled';
import { IconButton } from './button';

const DEFAULT_DURATION_MS = 5000;

interface ToastOptions {
  title?: string;
  durationMs?: number;
}

function show(type: 'success' | 'error', message: string, options: ToastOptions): void {
  // One is visible at a time, and the newest matters most.
  toast.clearWaitingQueue();
  toast.dismiss();
  toast(
    <div className="min-w-0 flex-1 text-sm wrap-anywhere">
      {options.title && <p className="font-semibold">{options.title}</p>}
      <p>{message}</p>
    </div>,
    {
      type,
      role: type === 'error' ? 'alert' : 'status',
      autoClose: options.durationMs ?? DEFAULT_DURATION_MS,
      icon:
        type === 'error' ? (
          <CircleAlert aria-hidden className="text-danger" />
        ) : (
          <CircleCheck aria-hidden className="text-success" />
        ),
    },
  );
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

/** Stands outside the app's root, which an open dialog hides from screen readers and clicks. */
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
      toastClassName="min-h-0 border bg-raised py-2.5 pr-2 font-sans text-ink shadow-lg sm:w-96 [[role=alert]]:border-danger"
    />,
    document.body,
  );
}
