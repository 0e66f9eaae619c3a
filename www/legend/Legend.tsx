import "./legend.css";

/** What the lines on the field mean. */
export function Legend() {
  return (
    <ul class="legend" aria-label="Legend">
      <li>
        <svg viewBox="0 0 36 16" aria-hidden="true">
          <path class="legend-plans" d="M1 8q20 0 33-7M1 8q20 0 34-3M1 8h34M1 8q20 0 34 3M1 8q20 0 33 7" />
        </svg>
        Plans tried
      </li>
      <li>
        <svg viewBox="0 0 36 16" aria-hidden="true">
          <path class="legend-best" d="M1 8h32" />
          <path class="legend-best" d="M11 8h0M22 8h0M33 8h0" stroke-width="5" />
        </svg>
        Best plan
      </li>
      <li>
        <svg viewBox="0 0 36 16" aria-hidden="true">
          <path class="legend-prediction" d="M1 8h34" />
        </svg>
        Predicted opponent
      </li>
    </ul>
  );
}
