/** How a game ended. Each list has one entry for each seat. */
export interface Result {
  /** 0 wins, and tied seats share a rank. */
  ranks: number[];
  /** The game's own points. */
  scores: number[];
  /** 1 if the seat crashed, was late or answered wrongly, and otherwise 0. */
  errors: number[];
  /** How many turns were played. */
  turns: number;
  /** Why, in words that follow the seat's name: "crossed the finish line first". */
  reasons: string[];
}
