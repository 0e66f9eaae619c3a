import type { Method } from "../core/wasm.ts";

/** What the parts of a search are called. */
export interface Words {
  /** One batch of sixteen plans. */
  step: string;
  steps: string;
  /** The plans that it holds, and what stands in their place before there are any. */
  held: string;
  noneHeld: string;
  /** The batch, when its plans have parents and when they have none. */
  bred?: string;
  tried: string;
  scoreNote: string;
  /** A tree has a chart of its depth, and the others one of their diversity. */
  depth?: { note: string; unit: string };
  diversityNote?: string;
}

const FIRST_PLANS = {
  noneHeld: "None yet. The first plans are random, but for any brought along.",
  tried: "First plans",
};

export const WORDS: Record<Method, Words> = {
  genetic: {
    ...FIRST_PLANS,
    step: "generation",
    steps: "generations",
    held: "Parents, best first",
    bred: "Children, with their parents' numbers",
    scoreNote: "The parents' scores. A flat line means that more thinking finds nothing better.",
    diversityNote: "How far the parents' genes are from the best plan's. At 0 they are clones.",
  },
  annealing: {
    ...FIRST_PLANS,
    step: "step",
    steps: "steps",
    held: "Chains, best first",
    bred: "Proposals, with their chains' numbers",
    scoreNote: "The chains' scores. While it is hot they also fall, which lets a chain leave a small peak.",
    diversityNote: "How far the chains' genes are from the best chain's. At 0 they have found the same plan.",
  },
  minimax: {
    step: "batch",
    steps: "batches",
    held: "Best line of each depth, deepest first",
    noneHeld: "None yet. The first search holds one move to the end.",
    tried: "Leaves",
    scoreNote: "What the best line is sure of, and the leaves' mean. With two duels, the second starts afresh.",
    depth: {
      note: "The decisions in the deepest search finished. Each costs several times the last.",
      unit: "decisions",
    },
  },
  forest: {
    step: "batch",
    steps: "batches",
    held: "Most visited line",
    noneHeld: "None yet.",
    tried: "Descents",
    scoreNote: "The mean score of its favourite first moves, and of the batch, added up over its own trees.",
    depth: { note: "How far the first tree's most visited line reaches.", unit: "turns" },
  },
};
