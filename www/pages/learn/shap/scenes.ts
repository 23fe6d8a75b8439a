// Models to start from. Each predicts a kiosk's ice-cream sales; a feature is 1 for yes and 0 for no.

export const SCENE_NAMES = ["kiosk", "correlated", "independent"] as const;

interface Scene {
  title: string;
  story: string;
  setup: { features: string[]; model: string[]; background: string[][] };
}

const rows = (...days: string[]): string[][] => days.map((day) => [...day]);

const kiosk = { features: ["Sun", "Weekend", "Wind"], model: ["20", "12", "8", "-6", "16"] };

export const SCENES: Record<(typeof SCENE_NAMES)[number], Scene> = {
  kiosk: {
    title: "Ice-cream kiosk",
    story:
      "This model predicts a day’s ice-cream sales from three features, each 1 for yes or 0 for no, and each multiplied by a number, its coefficient. A row is one day: row 1 is a sunny, windy weekend. The last term is an interaction: a bonus for the first two together.",
    setup: { ...kiosk, background: rows("111", "100", "010", "001") },
  },
  correlated: {
    title: "Correlated",
    story:
      "People wear hats when it is sunny, and only then. The model ignores hats, whose coefficient is 0, but anyone who sees the hats can tell that the sun is out.",
    setup: {
      features: ["Sun", "Weekend", "Hats"],
      model: ["20", "12", "8", "0", "16"],
      background: rows("111", "101", "010", "000"),
    },
  },
  independent: {
    title: "Independent",
    story:
      "Every combination of the features occurs once, so one feature tells you nothing about another. Marginal and conditional values then agree.",
    setup: { ...kiosk, background: rows("111", "110", "101", "100", "011", "010", "001", "000") },
  },
};
