import { useEffect, useState } from "preact/hooks";
import { addressOf, BROWSER_CHARACTERS } from "../share/address.ts";
import type { Screening } from "./screening.ts";

/** Opens the playground on the same game, with the reader's changes. */
export function OpenLink({ screening: { player, playground, isRecording } }: { screening: Screening }) {
  const { game, playback } = player;
  const page = playground.value;
  const { match } = game;
  const turn = isRecording && !playback.isMoving ? playback.turn.value : 0;
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    const make = async () => {
      if (!page) return undefined;
      return addressOf(isRecording ? game.match.exactLink(turn) : game.match.liveLink(), page);
    };
    // A game that is too large for a link has none.
    void make()
      .catch(() => undefined)
      .then((made) => isWanted && setAddress(made));
    return () => {
      isWanted = false;
    };
  }, [match, game.era, turn, page]);
  return address && address.length <= BROWSER_CHARACTERS ? (
    <a href={address} target="_blank" rel="noopener">
      Open in Pitlane
    </a>
  ) : null;
}
