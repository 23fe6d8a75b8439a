// The lessons in order. Their names, and their slides', are in people's links.
import type { ComponentType } from "preact";
import { EvidenceLesson } from "./evidence.tsx";
import { HandLesson } from "./hand/hand-lesson.tsx";
import { MatrixLesson } from "./matrix.tsx";
import { ContourLesson } from "./pair/contour-lesson.tsx";
import { PairLesson } from "./pair/pair-lesson.tsx";
import { PlaygroundLesson } from "./playground/playground-lesson.tsx";
import { RoundLesson } from "./round/round-lesson.tsx";
import { SamplingLesson } from "./sampling/sampling-lesson.tsx";
import { StageLesson } from "./stage/stage-lesson.tsx";
import { FunctionsLesson } from "./why/functions-lesson.tsx";
import { PriorityLesson } from "./why/priority-lesson.tsx";
import { SplitLesson } from "./why/split-lesson.tsx";

export interface Step {
  name: string;
  title: string;
  Body: ComponentType;
  /** After the one that has the lesson's name. */
  moreSlides?: string[];
}

export const STEPS: [Step, ...Step[]] = [
  { name: "stage", title: "The idea", Body: StageLesson },
  { name: "pair", title: "Two points", Body: PairLesson },
  { name: "contour", title: "The score", Body: ContourLesson },
  { name: "hand", title: "By hand", Body: HandLesson, moreSlides: ["hand-orders", "hand-values"] },
  { name: "round", title: "One round", Body: RoundLesson },
  { name: "sampling", title: "Sampling", Body: SamplingLesson },
  { name: "playground", title: "Playground", Body: PlaygroundLesson, moreSlides: ["effects", "removal"] },
  { name: "priority", title: "Priority", Body: PriorityLesson },
  { name: "split", title: "Additivity", Body: SplitLesson },
  { name: "functions", title: "Uniqueness", Body: FunctionsLesson, moreSlides: ["proof"] },
  { name: "matrix", title: "Four digits", Body: MatrixLesson },
  { name: "evidence", title: "When it helps", Body: EvidenceLesson },
];

export const slidesOf = ({ name, moreSlides = [] }: Step): string[] => [name, ...moreSlides];

export const SLIDES = STEPS.flatMap(slidesOf);
