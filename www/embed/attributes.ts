// Reads the attributes that say how a game is shown. A bad one throws.
import { describeSeat, type Field, type Layer, listLayers } from "../core/wasm.ts";

const SPEEDS = { min: 0.1, max: 10 };

export function wordsOf(text = ""): string[] {
  return text.toLowerCase().match(/[^\s,]+/g) ?? [];
}

/** A layer as the attribute names it. */
export function layerName(layer: Layer): string {
  return layer.replace(/_|(?<=[a-z])(?=[A-Z])/g, "-").toLowerCase();
}

/** "trails plans" shows just those, "+targets -plans" changes the usual ones, and "none" shows none. */
export function readHiddenLayers(text?: string): Layer[] {
  const layers = listLayers();
  const words = wordsOf(text);
  const isRelative = words.every((word) => /^[+-]/.test(word));
  const shown = new Map(layers.map(({ layer, isOnByDefault }) => [layerName(layer), isRelative && isOnByDefault]));
  for (const word of words.filter((word) => word !== "none")) {
    const name = word.replace(/^[+-]/, "");
    if (!shown.has(name)) throw new Error(`unknown layer "${name}"; choose from ${[...shown.keys()].join(", ")}`);
    shown.set(name, !word.startsWith("-"));
  }
  return layers.map(({ layer }) => layer).filter((layer) => !shown.get(layerName(layer)));
}

export interface Control {
  seat: number;
  field: Field;
}

/** "depth" is a parameter of the first seat, and "2:depth" of the second. */
export function readControls(text: string | undefined, game: string, seats: string[]): Control[] {
  return [...new Set(wordsOf(text))].map((word) => {
    const [, number = "1", key] = word.match(/^(?:(\d+):)?(.*)$/) ?? [];
    const seat = Number(number) - 1;
    if (!seats[seat]) throw new Error(`controls: there is no seat ${number}; this game has ${seats.length}`);
    const { bot, fields } = describeSeat(game, seats[seat]);
    return { seat, field: findField(fields, key, bot.name) };
  });
}

export function findField(fields: Field[], key: string, owner: string): Field {
  const field = fields.find(({ param }) => param.key === key);
  if (field) return field;
  const keys = fields.map(({ param }) => param.key).join(", ");
  throw new Error(`controls: ${owner} has no parameter "${key}"; choose from ${keys}`);
}

export function readSpeed(text = "1"): number {
  const speed = Number(text);
  if (speed >= SPEEDS.min && speed <= SPEEDS.max) return speed;
  throw new Error(`speed must be a number from ${SPEEDS.min} to ${SPEEDS.max}, not "${text}"`);
}

export function readStart(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new Error(`start must be a turn from 0, not "${text}"`);
}
