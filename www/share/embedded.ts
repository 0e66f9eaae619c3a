// The game on screen, as the attributes that show it again.
import { describeOptions, describeSeat, generateMap, listLayers, OpenedLink, type Setup } from "../core/wasm.ts";
import { layerName } from "../embed/attributes.ts";
import type { Attributes } from "../embed/contract.ts";
import { briefSeat } from "../playground/opening.ts";
import type { Session } from "../playground/session.ts";
import { addressOf, BROWSER_CHARACTERS, PREFIX } from "./address.ts";

const SLIDERS = 3;

export interface Embedded {
  attributes: Attributes;
  /** The same game in the playground. */
  link: string;
}

/** What built-in bots would need to play this game, with the seats as they are now. Nothing if they cannot. */
export function liveSetup({ player, isRecording }: Session): Setup | undefined {
  if (isRecording.value) return undefined;
  try {
    const link = new OpenedLink(new TextEncoder().encode(player.game.match.liveLink()));
    const { setup } = link.details();
    link.free();
    return setup ?? undefined;
  } catch {
    return undefined;
  }
}

export async function embedLive(session: Session, setup: Setup): Promise<Embedded> {
  const { game, seats, seed, map } = setup;
  const track = JSON.stringify(map);
  const kind = session.catalog.mapKinds.findLast((kind) => JSON.stringify(generateMap(setup, kind)) === track);
  const options = describeOptions(setup).filter((field) => field.value !== field.default);
  const sliders = describeSeat(game, seats[0]).fields.filter(({ param }) => param.featured);
  return {
    attributes: {
      game,
      seats: seats.map((seat) => briefSeat(game, seat)).join(" "),
      seed,
      track: kind ?? track,
      options: options.map(({ param, value }) => `${param.key}=${value}`).join(" "),
      layers: layersOf(session),
      controls: sliders
        .slice(0, SLIDERS)
        .map(({ param }) => param.key)
        .join(" "),
    },
    link: await addressOf(session.player.game.match.liveLink()),
  };
}

export async function embedExact(session: Session): Promise<Embedded> {
  const { match } = session.player.game;
  const link = await addressOf(match.exactLink(0));
  if (link.length > BROWSER_CHARACTERS) {
    throw new Error("this replay is too long for a snippet; export it, and name the file in the replay attribute");
  }
  const race = new URL(link).hash.slice(PREFIX.length);
  return { attributes: { game: match.gameId, layers: layersOf(session), race }, link };
}

/** Only those that differ from the usual. */
function layersOf({ player }: Session): string {
  const hidden = player.stage.hiddenLayers.value;
  return listLayers()
    .filter(({ layer, isOnByDefault }) => isOnByDefault === hidden.includes(layer))
    .map(({ layer, isOnByDefault }) => (isOnByDefault ? "-" : "+") + layerName(layer))
    .join(" ");
}
