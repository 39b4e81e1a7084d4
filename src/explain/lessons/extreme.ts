import type { LessonsAt } from "./lesson";

export const EXTREME: LessonsAt<"extreme"> = {
  "forcing-chain": {
    idea: "Follow each candidate of a cell, or each place for a digit, to see what it forces. Whatever they all agree on is true, and whatever leads to a contradiction is false.",
    why: "One of the choices has to be right, so you need not know which. Each branch is a plain chain, in which every link follows from the one before it alone.",
    spot: "Choose a cell with three candidates, or a digit with three places, close to many strong links. Follow one branch and remember what it removes, then steer the other branches towards the same candidates.",
  },
  "forcing-net": {
    idea: "Suppose something, and follow all that it forces, letting the results combine. Whatever leads to a contradiction is false, and whatever every choice agrees on is true.",
    why: "A chain remembers only its last link. A net remembers everything so far, so two separate removals can leave a single that neither would leave alone. Each link is still certain, given the start.",
    spot: "There is no shape to see. Set a bookmark, choose a candidate that would settle several cells, and play on from it. If a cell or a digit runs out of options, go back and remove that candidate.",
  },
  bifurcation: {
    idea: "No pattern that Thrice knows works here, so this step is a trial: try a candidate, and search on until it fails.",
    why: "If every way of going on from a candidate breaks the rules, the candidate is false. That is a proof, but it gives no insight, so it is the last resort. No daily ever needs it.",
    spot: "Only the hardest puzzles ever made come to this. Choose a cell with as few candidates as possible, set a bookmark and try one. Expect to make further trials inside the first.",
  },
};
