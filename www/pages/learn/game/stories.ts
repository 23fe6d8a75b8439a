// Games to start from. Worths are listed by coalition: nobody, 1, 2, 1+2, 3, 1+3, 2+3, all.

export const STORY_NAMES = ["taxi", "gloves", "majority", "null", "twins"] as const;

interface Story {
  title: string;
  worths: string[];
  tell(names: string[]): string;
  /** What a group's worth is, in this story. */
  worth: string;
  /** Why the answer is what it is, for as long as the worths are unchanged. */
  moral(names: string[]): string;
}

export const STORIES: Record<(typeof STORY_NAMES)[number], Story> = {
  taxi: {
    title: "Shared taxi",
    worths: ["0", "12", "18", "18", "30", "30", "30", "30"],
    tell: ([a, b, c]) =>
      `${a}, ${b} and ${c} share a taxi home along one road. The meter reads 12 at ${a}’s door, 18 at ${b}’s and 30 at ${c}’s. How should they split the fare of 30?`,
    worth: "The fare, if only this group rides",
    moral: () => "Each stretch of the road is split evenly among those still in the taxi.",
  },
  gloves: {
    title: "Gloves",
    worths: ["0", "0", "0", "0", "0", "1", "1", "1"],
    tell: ([a, b, c]) =>
      `${a} and ${b} each own a left glove, and ${c} owns the only right one. A pair sells for 1, and an odd glove for nothing. Who deserves how much of the sale?`,
    worth: "What this group can sell",
    moral: ([, , c]) => `Scarcity pays: no pair can be made without ${c}.`,
  },
  majority: {
    title: "Majority vote",
    worths: ["0", "0", "0", "1", "0", "1", "1", "1"],
    tell: ([a, b, c]) =>
      `${a} holds 49 votes, ${b} holds 48 and ${c} only 3. A motion needs 51 of the 100 to pass. How much power does each of them have?`,
    worth: "1 if this group can pass a motion",
    moral: () => "Any two can win and nobody can win alone, so 3 votes carry as much power as 49.",
  },
  null: {
    title: "A null player",
    worths: ["0", "4", "6", "14", "0", "4", "6", "14"],
    tell: ([a, b, c]) =>
      `${a} earns 4 by busking alone and ${b} earns 6. As a duo they earn 14. ${c} comes along and changes nothing. How should they split the 14?`,
    worth: "What this group earns",
    moral: ([a, b, c]) => `${a} and ${b} keep what they earn alone, and halve the extra 4. ${c} gets nothing.`,
  },
  twins: {
    title: "Twins",
    worths: ["0", "2", "2", "4", "0", "8", "8", "16"],
    tell: ([a, b, c]) =>
      `${a} and ${b} are equally good bakers, who earn 2 each at home. In ${c}’s shop each of them earns 8, but the shop earns nothing without a baker. How should they split the 16?`,
    worth: "What this group earns",
    moral: ([, , c]) => `Each baker keeps 2, and halves the extra 6 with ${c}. Equal work gets equal pay.`,
  },
};

/** The first two players get 6 when both are there. */
export const BONUS_GAME = ["0", "0", "0", "6", "0", "0", "0", "6"];

/** Four parties with 4, 3, 2 and 1 seats. It takes 6 to win. */
export const COUNCIL_TABLE = `coalition,worth
,0
North,0
East,0
South,0
West,0
North+East,1
North+South,1
North+West,0
East+South,0
East+West,0
South+West,0
North+East+South,1
North+East+West,1
North+South+West,1
East+South+West,1
North+East+South+West,1`;
