// Games to start from. Worths are listed by coalition: nobody, 1, 2, 1+2, 3, 1+3, 2+3, all.

export const STORY_NAMES = ["taxi", "gloves", "majority", "null", "twins"] as const;

interface Story {
  title: string;
  game: { names: string[]; worths: string[] };
  tell(names: string[]): string;
  /** What a group's worth is, in this story. */
  worth: string;
  /** Why the answer is what it is, for as long as the worths are unchanged. */
  moral(names: string[]): string;
}

const names = ["Ada", "Ben", "Cy"];

export const STORIES: Record<(typeof STORY_NAMES)[number], Story> = {
  taxi: {
    title: "Shared taxi",
    game: { names, worths: ["0", "12", "18", "18", "30", "30", "30", "30"] },
    tell: ([a, b, c]) =>
      `${a}, ${b} and ${c} share a taxi home along one road. The meter reads 12 at ${a}’s door, 18 at ${b}’s and 30 at ${c}’s. How should they split the fare of 30?`,
    worth: "The fare, if only this group rides",
    moral: ([, b, c]) =>
      `Each stretch is split among those still in the taxi: the first 12 three ways, the next 6 between ${b} and ${c}, and the last 12 falls to ${c}.`,
  },
  gloves: {
    title: "Gloves",
    game: { names, worths: ["0", "0", "0", "0", "0", "1", "1", "1"] },
    tell: ([a, b, c]) =>
      `${a} and ${b} each own a left glove, and ${c} owns the only right one. A pair sells for 1, and an odd glove for nothing. Who deserves how much of the sale?`,
    worth: "What this group can sell",
    moral: ([, , c]) => `Scarcity pays: ${c} completes the pair in four of the six orders of arrival.`,
  },
  majority: {
    title: "Majority vote",
    game: { names, worths: ["0", "0", "0", "1", "0", "1", "1", "1"] },
    tell: ([a, b, c]) =>
      `${a} holds 49 votes, ${b} holds 48 and ${c} only 3. A motion needs 51 of the 100 to pass. How much power does each of them have?`,
    worth: "1 if this group can pass a motion",
    moral: () => "Any two can win and nobody can win alone, so 3 votes carry as much power as 49.",
  },
  null: {
    title: "A null player",
    game: { names, worths: ["0", "4", "6", "14", "0", "4", "6", "14"] },
    tell: ([a, b, c]) =>
      `${a} earns 4 by busking alone and ${b} earns 6. As a duo they earn 14. ${c} comes along and changes nothing. How should they split the 14?`,
    worth: "What this group earns",
    moral: ([a, b, c]) => `${a} and ${b} keep what they earn alone, and halve the extra 4. ${c} gets nothing.`,
  },
  twins: {
    title: "Twins",
    game: { names, worths: ["0", "2", "2", "4", "0", "8", "8", "16"] },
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
Red,0
Blue,0
Green,0
Gold,0
Red+Blue,1
Red+Green,1
Red+Gold,0
Blue+Green,0
Blue+Gold,0
Green+Gold,0
Red+Blue+Green,1
Red+Blue+Gold,1
Red+Green+Gold,1
Blue+Green+Gold,1
Red+Blue+Green+Gold,1`;
