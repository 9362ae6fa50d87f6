import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import { BOX, LINE, SYMBOL_HALF_HEIGHT as H, type Figure } from './figure';

/** Draws an instruction around the origin, which is where its wire comes in. */
export function FigureDrawing({ figure }: { figure: Figure }): ReactElement {
  return figure.type.shape === 'box' ? <Box {...figure} /> : <OnWire {...figure} />;
}

/** A contact, a coil or a small box, with its tag above. */
function OnWire({ name, type, rows, width, bodyWidth }: Figure): ReactElement {
  const middle = width / 2;
  const left = middle - bodyWidth / 2;
  const right = middle + bodyWidth / 2;
  return (
    <>
      <path d={`M0 0H${left}M${right} 0H${width}`} />
      {type.shape === 'contact' && (
        <path
          strokeWidth={1.5}
          d={`M${left} ${-H}V${H}M${right} ${-H}V${H}${type.mark ? `M${left + 3} ${H - 2}L${right - 3} ${2 - H}` : ''}`}
        />
      )}
      {type.shape === 'coil' && <Coil left={left} right={right} mark={type.mark} />}
      {type.shape === 'inline' && (
        <>
          <rect x={left} y={-H} width={bodyWidth} height={2 * H} className="fill-sunken" />
          <Label x={middle} textAnchor="middle" fontWeight={600}>
            {name}
          </Label>
        </>
      )}
      {rows.map(({ value }, index) => (
        <Label
          key={index}
          x={middle}
          y={-H - 2 - (rows.length - index - 0.5) * LINE}
          textAnchor="middle"
        >
          {value}
        </Label>
      ))}
    </>
  );
}

function Coil({ left, right, mark }: { left: number; right: number; mark?: string }): ReactElement {
  return (
    <>
      <path
        strokeWidth={1.5}
        strokeLinecap="round"
        d={`M${left + 5} ${-H}q-10 ${H} 0 ${2 * H}M${right - 5} ${-H}q10 ${H} 0 ${2 * H}`}
      />
      {mark && (
        <Label x={(left + right) / 2} textAnchor="middle" fontWeight={600}>
          {mark}
        </Label>
      )}
    </>
  );
}

/** The wire runs through the heading, and the operands hang below it, as in Studio 5000. */
function Box({ name, type, rows, width, above, below, bodyWidth }: Figure): ReactElement {
  return (
    <>
      <rect y={-above} width={bodyWidth} height={BOX.header} className="fill-sunken stroke-none" />
      <rect y={-above} width={bodyWidth} height={above + below} />
      <Label x={BOX.padding} fontWeight={700}>
        {name}
      </Label>
      {rows.map(({ label, value }, index) => {
        const y = above + BOX.padding / 2 + (index + 0.5) * LINE;
        return (
          <g key={index}>
            {label && (
              <Label x={BOX.padding} y={y} isMuted>
                {label}
              </Label>
            )}
            <Label x={bodyWidth - BOX.padding} y={y} textAnchor="end">
              {value}
            </Label>
          </g>
        );
      })}
      {type.bits?.map((bit, index) => (
        <g key={bit} transform={`translate(${bodyWidth} ${index * 2 * LINE})`}>
          <path d={`M0 0H8M${width - bodyWidth - 6} 0h6`} />
          <Coil left={8} right={width - bodyWidth - 6} mark={bit} />
        </g>
      ))}
    </>
  );
}

function Label({ isMuted, ...text }: ComponentProps<'text'> & { isMuted?: boolean }): ReactElement {
  return (
    <text
      dy="0.35em"
      className={clsx('stroke-none whitespace-pre', isMuted ? 'fill-muted' : 'fill-ink')}
      {...text}
    />
  );
}
