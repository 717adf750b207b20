import { useState } from "preact/hooks";
import { day } from "./format";
import { w } from "./words";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [520, 190, 58, 10, 10, 26];
const DATE_LABELS = 5;

export interface Series {
  name: string;
  /** By day, oldest first. A day that has no value is undefined. */
  values: (number | undefined)[];
}

interface Props {
  title: string;
  dates: string[];
  series: Series[];
  /** Bars, one series on another. The default is a line for each. */
  stacked?: boolean;
  /** The least that the axis shows. */
  least?: number;
  format: (value: number) => string;
}

/** The lowest of 2, 4, 6, 8 or 10 times a power of ten that is at least `value`, so that its half is round too. */
function axisTop(value: number): number {
  const unit = 2 * 10 ** Math.floor(Math.log10(value / 2));
  return Math.ceil(value / unit - 1e-9) * unit;
}

/** A chart by day. Its legend gives the values of the day that is pointed at, or else of the last whole day. */
export function DayChart({ title, dates, series, stacked, least = 2, format }: Props) {
  const [pointed, point] = useState<number>();
  const below = (index: number, at: number) =>
    series.slice(0, index).reduce((sum, { values }) => sum + (values[at] ?? 0), 0);
  const highs = stacked
    ? dates.map((_, at) => below(series.length, at))
    : series.flatMap(({ values }) => values.map((value) => value ?? 0));
  const [top, step] = [axisTop(Math.max(least, ...highs)), (WIDTH - LEFT - RIGHT) / dates.length];
  const x = (at: number) => LEFT + (at + 0.5) * step;
  const y = (value: number) => HEIGHT - BOTTOM - (value / top) * (HEIGHT - TOP - BOTTOM);
  const lastKnown = dates.findLastIndex(
    (_, at) => at < dates.length - 1 && series.some(({ values }) => values[at] !== undefined),
  );
  const shown = Math.min(pointed ?? (lastKnown < 0 ? dates.length - 1 : lastKnown), dates.length - 1);
  const barWidth = Math.min(40, 0.8 * step);
  const bars = ({ values }: Series, index: number) =>
    values.map(
      (value = 0, at) =>
        value > 0 && (
          <rect
            key={at}
            x={x(at) - barWidth / 2}
            width={barWidth}
            y={y(below(index, at) + value)}
            height={y(0) - y(value)}
          />
        ),
    );
  const line = ({ values }: Series) => (
    <>
      <path
        d={values
          .map((value, at) =>
            value === undefined ? "" : `${values[at - 1] === undefined ? "M" : "L"}${x(at)},${y(value)}`,
          )
          .join("")}
      />
      {values.map(
        (value, at) => value !== undefined && <circle key={at} cx={x(at)} cy={y(value)} r={Math.min(3, step / 3)} />,
      )}
    </>
  );
  const follow = ({ currentTarget, clientX }: PointerEvent) => {
    const box = (currentTarget as Element).getBoundingClientRect();
    point(Math.max(0, Math.floor((((clientX - box.x) * WIDTH) / box.width - LEFT) / step)));
  };
  const labelEvery = Math.ceil(dates.length / DATE_LABELS);
  return (
    <figure class="card day-chart" aria-label={title}>
      <h3>{title}</h3>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={title}
        onPointerMove={follow}
        onPointerDown={follow}
      >
        <rect class="pointed" x={x(shown) - step / 2} width={step} y={TOP} height={y(0) - TOP} />
        {[0, top / 2, top].map((value) => (
          <g key={value}>
            <line x1={LEFT} x2={WIDTH - RIGHT} y1={y(value)} y2={y(value)} />
            <text class="value" x={LEFT - 6} y={y(value) + 4}>
              {format(value)}
            </text>
          </g>
        ))}
        {dates.map(
          (date, at) =>
            at % labelEvery === 0 && (
              <text key={date} x={x(at)} y={HEIGHT - 6}>
                {day(date)}
              </text>
            ),
        )}
        {series.map((each, index) => (
          <g key={index} class={`series series-${index}`}>
            {stacked ? bars(each, index) : line(each)}
          </g>
        ))}
      </svg>
      <figcaption>
        <b>{shown === dates.length - 1 ? w("todaySoFar") : day(dates[shown] ?? "")}</b>
        {series.map(({ name, values: { [shown]: value } }, index) => (
          <span key={index} class={`series-${index}`}>
            <bdi>{name}</bdi> <b>{value === undefined ? "–" : format(value)}</b>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
