// Public tables that ship with the app. Each loads when it is chosen.

import type { ReadOptions } from "../engine/protocol.ts";

type Loading = () => Promise<{ default: string }>;

export interface Sample {
  name: string;
  title: string;
  about: string;
  credit: string;
  text: Loading;
  dev?: Loading;
  options?: ReadOptions;
}

const DIGITS = "Alpaydin and Kaynak 1998, doi:10.24432/C50P49, CC BY 4.0";
const BREAST_CANCER = "Wolberg, Mangasarian, Street and Street 1993, doi:10.24432/C5DW2B, CC BY 4.0";

const WINE = "Aeberhard and Forina 1992, doi:10.24432/C5PC7J, CC BY 4.0";

export const SAMPLES: [Sample, ...Sample[]] = [
  {
    name: "four_digits",
    title: "Four digits",
    about: "We changed 30 labels on purpose; 319 clean rows score the models.",
    credit: DIGITS,
    text: () => import("./four_digits.csv"),
    dev: () => import("./four_digits-dev.csv"),
  },
  {
    name: "breast_cancer",
    title: "Breast cancer",
    about: "Cell measurements from biopsies, benign or malignant.",
    credit: BREAST_CANCER,
    text: () => import("./breast_cancer.csv"),
  },
  {
    name: "penguins",
    title: "Penguins",
    about: "Three species, with category columns and missing cells.",
    credit: "Gorman, Williams and Fraser 2014, Palmer Station LTER; Horst, Hill and Gorman 2020, CC0",
    text: () => import("./penguins.csv"),
  },
  {
    name: "iris",
    title: "Iris",
    about: "Petals and sepals of three kinds of iris.",
    credit: "Fisher 1936, measured by Anderson, doi:10.24432/C56C76, CC BY 4.0",
    text: () => import("./iris.csv"),
  },
  {
    name: "wine",
    title: "Wine",
    about: "The chemistry of wines from three cultivars.",
    credit: WINE,
    text: () => import("./wine.csv"),
  },
  {
    name: "concrete",
    title: "Concrete",
    about: "The strength of concrete mixtures, in MPa.",
    credit: "Yeh 1998, doi:10.24432/C5PK67, CC BY 4.0",
    text: () => import("./concrete.csv"),
    options: { label: "strength" },
  },
  {
    name: "fashion",
    title: "Fashion-MNIST",
    about: "T-shirts and shirts, each picture as 32 features of a ResNet-18.",
    credit: "Xiao, Rasul and Vollgraf, © 2017 Zalando SE, MIT licence",
    text: () => import("./fashion.csv"),
  },
  {
    name: "digits",
    title: "Digits",
    about: "Handwritten digits of 8 × 8 pixels. Ten classes, so it takes longer.",
    credit: DIGITS,
    text: () => import("./digits.csv"),
  },
  {
    name: "questions",
    title: "Bank questions",
    about: "Customers’ questions in their own words, each with one of eight intents.",
    credit: "Banking77, Casanueva et al. 2020, PolyAI, CC BY 4.0",
    text: () => import("./questions.csv"),
    options: { label: "label" },
  },
  {
    name: "vendors",
    title: "Three vendors (made up)",
    about:
      "Breast cancer rows, dealt to made-up vendors. A is careful, 30% of B’s labels were flipped, and C resells A’s rows.",
    credit: BREAST_CANCER,
    text: () => import("./vendors.csv"),
    dev: () => import("./vendors-dev.csv"),
    options: { source: "vendor" },
  },
  {
    name: "annotators",
    title: "Three annotators (made up)",
    about: "Wines, with made-up votes. A is careful, B often takes cultivar 2 for 3, and C guesses half of the time.",
    credit: WINE,
    text: () => import("./annotators.csv"),
    dev: () => import("./annotators-dev.csv"),
    options: { annotator: ["A", "B", "C"] },
  },
];

/** Those that are a plain table of columns. */
export const PLAIN_SAMPLES = SAMPLES.filter(({ options, dev }) => !options && !dev);

export const bytesOf = async (load: Loading): Promise<Uint8Array> => new TextEncoder().encode((await load()).default);
