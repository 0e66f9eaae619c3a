// The HTML that puts a game in someone else's page.
import { version } from "../../package.json";
import type { Attributes } from "../embed/contract.ts";

const FOLDER = `pkg/${version}/`;
/** In CSS pixels: the standings, the transport and the links; each row of sliders; and the field at its largest. */
const HEIGHTS = { bars: 126, sliders: 52, field: 360 };
const SLIDERS_A_ROW = { wide: 3, narrow: 2 };
/** In CSS pixels: all of a figure but its picture, and the chart that the `CHARTED` ones add. */
const FIGURE_HEIGHTS = { bars: 200, chart: 120 };
const CHARTED = ["evolution", "time-trial"];

export function elementSnippet(attributes: Attributes, link: string): string {
  return snippetOf(attributes, location.href, heightOf(attributes), `<a href=${quote(link)}>Watch this in Pitlane</a>`);
}

/** For one of the guide's figures, served by the site at that address. */
export function figureSnippet(attributes: Attributes, site: string): string {
  const bars =
    FIGURE_HEIGHTS.bars + (CHARTED.includes(attributes.figure?.toLowerCase() ?? "") ? FIGURE_HEIGHTS.chart : 0);
  const fallback = `<a href=${quote(new URL("guide/", site).href)}>Try this figure in Pitlane's guide</a>`;
  return snippetOf(attributes, site, `calc(${bars}px + min(56vw,${HEIGHTS.field}px))`, fallback);
}

/** Each tag has a line to itself, which is how Markdown knows to leave it alone. */
function snippetOf(attributes: Attributes, site: string, height: string, fallback: string): string {
  const given = entriesOf(attributes).map(([name, value]) => (value === "true" ? name : `${name}=${quote(value)}`));
  return [
    `<script type="module" src=${quote(new URL(`${FOLDER}pitlane-embed.js`, site).href)}></script>`,
    `<pitlane-player ${given.join(" ")} style="display:block;height:${height}">`,
    fallback,
    "</pitlane-player>",
  ].join("\n");
}

export function frameSnippet(attributes: Attributes, link: string): string {
  const address = new URL(`${FOLDER}embed.html#${new URLSearchParams(entriesOf(attributes))}`, location.href).href;
  const style = `width:100%;height:${heightOf(attributes)};border:0`;
  return [
    `<iframe src=${quote(address)} title="Pitlane" loading="lazy" style="${style}"></iframe>`,
    // What is inside an iframe is never shown, and goes with it if it is stripped.
    `<p><a href=${quote(link)}>Watch this in Pitlane</a></p>`,
  ].join("\n");
}

function entriesOf(attributes: Attributes): [string, string][] {
  return Object.entries(attributes).filter(([, value]) => value);
}

/** The field is 16 by 9 on a phone, where the snippet is as wide as the screen. */
function heightOf({ controls }: Attributes): string {
  const sliders = controls?.match(/\S+/g)?.length ?? 0;
  const bars = (perRow: number) => HEIGHTS.bars + Math.ceil(sliders / perRow) * HEIGHTS.sliders;
  return `min(${bars(SLIDERS_A_ROW.wide) + HEIGHTS.field}px,${bars(SLIDERS_A_ROW.narrow)}px + 56vw)`;
}

function quote(text: string): string {
  const mark = text.includes('"') ? "'" : '"';
  const escaped = text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(mark, `&#${mark.charCodeAt(0)};`);
  return mark + escaped + mark;
}
