// Runs a bot's code so that its loops can be interrupted, and tells which of its lines is running.
import { parser } from "@lezer/javascript";

type SyntaxNode = ReturnType<typeof parser.parse>["topNode"];

/** Called from a loop now and then. Returns how many more rounds, of any loop, may pass before the next call. */
export type LoopCheck = (line: number) => number;

/** What the code is called in stack traces. */
const FILE = "your-bot.js";
const FRAME = /your-bot\.js:(\d+):\d+/g;

/** Such as `(let i = 0; i < 4; i++)`. It captures the counter and the bound. */
const COUNTING = /^\((?:let|var) (\w+) ?=[^;,]+; ?\1 ?<=? ?(\w+); ?(?:\1\+\+|\+\+\1)\)$/;
const SHORT_ROUNDS = 32;

/** Runs the code as the body of a function, as Node.js does. Nothing is added that would move a line. */
export function run(code: string, check: LoopCheck): void {
  const body = guardLoops(code.replace(/^#!/, "//"));
  // The count of rounds is a variable in scope, so that most rounds cost no call.
  const source = `($$check => { var $$rounds = 0; (function () {${body}\n})() })\n//# sourceURL=${FILE}`;
  // biome-ignore lint/security/noGlobalEval: running the visitor's code is what the sandbox is for.
  globalThis.eval(source)(check);
}

/** The lines of the code that were running when an error was made, the innermost first. */
export function linesOf(error: unknown): number[] {
  const stack = error instanceof Error ? String(error.stack) : "";
  return Array.from(stack.matchAll(FRAME), ([, line]) => Number(line));
}

function guardLoops(code: string): string {
  const insertions: { at: number; text: string }[] = [];
  let line = 1;
  let counted = 0;
  parser.parse(code).iterate({
    enter(loop) {
      if (!["WhileStatement", "DoStatement", "ForStatement"].includes(loop.name) || isShort(loop.node, code)) return;
      line += code.slice(counted, loop.from).split("\n").length - 1;
      counted = loop.from;
      const insertion = placeGuard(loop.node, `(--$$rounds > 0 || ($$rounds = $$check(${line})))`);
      if (insertion) insertions.push(insertion);
    },
  });
  insertions.sort((a, b) => a.at - b.at);
  const pieces = insertions.map(({ at, text }, index) => code.slice(insertions[index - 1]?.at, at) + text);
  return pieces.join("") + code.slice(insertions.at(-1)?.at);
}

/** Whether a loop counts up to a small constant. A guard would slow such a loop the most, and it ends by itself. */
function isShort(loop: SyntaxNode, code: string): boolean {
  const clauses = loop.getChild("ForSpec");
  const counting = clauses && COUNTING.exec(code.slice(clauses.from, clauses.to));
  if (!counting) return false;
  const [, counter, bound] = counting;
  const rounds = new RegExp(`\\bconst ${bound} = (\\d+)[;,]`).exec(code)?.[1] ?? bound;
  const setBack = new RegExp(`\\b${counter}\\s*(--|[-*/%]?=[^=])|--\\s*${counter}\\b`);
  return Number(rounds) <= SHORT_ROUNDS && !setBack.test(code.slice(clauses.to, loop.to));
}

/** A guard goes before the loop's condition, which works whatever its body is. The guard itself is always true. */
function placeGuard(loop: SyntaxNode, guard: string): { at: number; text: string } | undefined {
  const condition = loop.getChild("ParenthesizedExpression");
  if (condition) return { at: condition.from + 1, text: `${guard},` };

  const clauses = loop.getChild("ForSpec");
  if (!clauses) {
    const body = loop.getChild("Block");
    return body ? { at: body.from + 1, text: `${guard};` } : undefined;
  }
  // A declaration includes its semicolon.
  const start = clauses.getChild("VariableDeclaration") ?? clauses.getChild(";");
  if (!start) return undefined;
  let next = start.nextSibling;
  while (next?.type.isSkipped) next = next.nextSibling;
  return { at: start.to, text: next?.name === ";" ? guard : `${guard},` };
}
