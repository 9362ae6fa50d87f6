import { formatNumber, plural } from '@common/numbers';
import { Button } from '@web/ui/button';
import { shortListOf } from '@web/ui/format';
import { useMemo, useState, type ReactElement } from 'react';
import { messagesOf } from './exchange';
import { findFrames, MOST_LINES } from './find-frames';
import { MessageView } from './message-view';

const AT_A_TIME = 20;
/** So many frames start open. More are a log, which reads best a line a frame. */
const FEW = 2;

export function DecodedFrames({ text }: { text: string }): ReactElement {
  const { frames, strayLines } = useMemo(() => findFrames(text), [text]);
  const messages = useMemo(() => messagesOf(frames), [frames]);
  const [shown, setShown] = useState(AT_A_TIME);
  const hidden = messages.length - shown;
  return (
    <section
      data-controls
      aria-label="Decoded frames"
      className="divide-y border-t bg-surface text-[0.8125rem] leading-5"
    >
      {messages.slice(0, shown).map((message, index) => (
        <MessageView key={index} message={message} startsOpen={messages.length <= FEW} />
      ))}
      {hidden > 0 && (
        <div className="p-1.5">
          <Button size="sm" variant="ghost" onClick={() => setShown(shown + AT_A_TIME)}>
            Show more ({plural(hidden, 'frame')} left)
          </Button>
        </div>
      )}
      {(strayLines.length > 0 || messages.length === 0) && (
        <p className="px-3.5 py-2 text-xs text-muted">
          No whole RTU or TCP frame was found
          {strayLines.length > 0 &&
            ` in ${strayLines.length > 1 ? 'lines' : 'line'} ${shortListOf(strayLines.map(String), 'line')}`}
          .
        </p>
      )}
      {hidden <= 0 && text.split('\n').length > MOST_LINES && (
        <p className="px-3.5 py-2 text-xs text-muted">
          Only the first {formatNumber(MOST_LINES)} lines are decoded.
        </p>
      )}
    </section>
  );
}
