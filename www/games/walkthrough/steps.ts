// Steps 0 to 5 each follow one arrival order. These come after them.
export const AVERAGE = 6;
export const SUBSETS = 7;
export const WEIGHTS = 8;
export const SUM = 9;
export const COLLECTED = 10;
export const RESULT = 11;

/** The class of something that appears at step `from`. On paper, everything shows. */
export const stageOf = (from: number, step: number): string => (step < from ? "ahead" : step === from ? "present" : "");
