const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0, signDisplay: "negative" });
const SMALL = new Intl.NumberFormat("en", { maximumFractionDigits: 2, signDisplay: "negative" });

/** A number with no more digits than a glance takes in. */
export function brief(value: number): string {
  return (Math.abs(value) >= 100 ? WHOLE : SMALL).format(value).replace("-", "−");
}
