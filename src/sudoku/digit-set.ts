import { DIGITS, type Digit } from "./grid";

/**
 * A set of digits, with digit d as bit d − 1. `|` is union, `&` is intersection and 0 is empty. Stored games and links
 * hold these numbers, for ever.
 */
export type DigitSet = number;

export const ALL_DIGITS: DigitSet = 0x1ff;

export const only = (digit: Digit): DigitSet => 1 << (digit - 1);
export const has = (set: DigitSet, digit: Digit): boolean => (set & only(digit)) !== 0;
export const without = (set: DigitSet, others: DigitSet): DigitSet => set & ~others;
export const setOf = (digits: readonly Digit[]): DigitSet => digits.reduce((set, d) => set | only(d), 0);

const MEMBERS: readonly (readonly Digit[])[] = Array.from({ length: 512 }, (_, set) =>
  DIGITS.filter((digit) => has(set, digit)),
);
const SIZES: Uint8Array = Uint8Array.from(MEMBERS, (digits) => digits.length);

/** The digits of a set, lowest first. The dailies draw from this list, so its order is fixed for ever. */
export const digitsOf = (set: DigitSet): readonly Digit[] => MEMBERS[set];
export const sizeOf = (set: DigitSet): number => SIZES[set];
export const lowestOf = (set: DigitSet): Digit => 32 - Math.clz32(set & -set);
