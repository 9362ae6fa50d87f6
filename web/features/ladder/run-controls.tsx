import { Button, IconButton } from '@web/ui/button';
import { Pause, Play, RotateCcw, StepForward, X } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import type { useSimulation } from './use-simulation';

const SPEEDS = [1, 10, 100];

export function RunControls({
  simulation,
  start,
  stop,
}: ReturnType<typeof useSimulation>): ReactElement {
  const first = useRef<HTMLButtonElement>(null);
  const isRunning = simulation?.isRunning ?? false;
  const seconds = (simulation?.state.time ?? 0) / 1_000;
  return (
    <>
      {/* One button, so that it keeps the focus. */}
      <Button
        ref={first}
        size="sm"
        icon={isRunning ? Pause : Play}
        className="w-20 text-accent!"
        onClick={() => (simulation ? simulation[isRunning ? 'pause' : 'run']() : start('run'))}
      >
        {isRunning ? 'Pause' : 'Run'}
      </Button>
      <Button
        size="sm"
        variant="ghost"
        icon={StepForward}
        title="One scan"
        onClick={() => (simulation ? simulation.step() : start('step'))}
      >
        Step
      </Button>
      <Button
        size="sm"
        variant="ghost"
        icon={RotateCcw}
        disabled={!simulation}
        onClick={simulation?.reset}
      >
        Reset
      </Button>
      {simulation && (
        <div className="ml-auto flex items-center gap-2 text-xs text-muted">
          <span className="whitespace-nowrap tabular-nums">
            Simulation · {isRunning ? Math.floor(seconds) : seconds.toFixed(1)} s
          </span>
          <select
            aria-label="Speed of time"
            value={simulation.speed}
            onChange={({ target }) => simulation.setSpeed(Number(target.value))}
            className="h-7 rounded bg-surface"
          >
            {SPEEDS.map((speed) => (
              <option key={speed} value={speed}>
                ×{speed}
              </option>
            ))}
          </select>
          <IconButton
            size="sm"
            icon={X}
            label="End the simulation"
            onClick={() => {
              first.current?.focus();
              stop();
            }}
          />
        </div>
      )}
    </>
  );
}
