//! Questions in which a model gives the worths.

use rand::RngExt;

use super::{Solved, Wanted, line};
use crate::game::marking::Expected;
use crate::game::number::whole;
use crate::game::{Coalition, Fraction, Game, Notation, has};
use crate::options::Settings;
use crate::random::{Generator, shuffled};
use crate::valuation::position::Position;

const DEV_ROWS: usize = 10;

fn blank(
    label: &str,
    right: Fraction,
    slips: Vec<(Fraction, &'static str)>,
    otherwise: &'static str,
) -> (String, Wanted) {
    (label.into(), Wanted::Number(Expected { right, slips, otherwise }))
}

pub fn shap(generator: &mut Generator) -> Solved {
    let [constant, a, b, both] = [1..10, 2..8, 2..8, 1..4].map(|range| generator.random_range::<i32, _>(range));
    let both = 4 * both;
    let [x1, x2] = [2..5, 2..5].map(|range| generator.random_range::<i32, _>(range));
    let rows = [[x1, x2], [0, 1]];
    let predict = |[x1, x2]: [i32; 2]| whole(constant + a * x1 + b * x2 + both * x1 * x2);
    let blend = |known: Coalition, row: [i32; 2]| {
        [0, 1].map(|feature| if has(known, feature) { rows[0] } else { row }[feature])
    };
    let game = Game::from_fn(2, |known| rows.map(|row| predict(blend(known, row))).iter().sum::<Fraction>() / whole(2));
    let v = |known: Coalition| game.worths[known].clone();
    let [first, last] = [0b00, 0b10].map(|before| game.marginal(0, before));
    let at_the_means = whole(constant) + whole(2 * a * x1 + 2 * b * (x2 + 1) + both * x1 * (x2 + 1)) / whole(4);
    let blanks = vec![
        blank(
            "Base value",
            v(0b00),
            vec![
                (whole(constant), "Unknown features are not 0. They come from the background rows."),
                (at_the_means, "That is the prediction for the average row. Average the two predictions instead."),
            ],
            "Predict both background rows, and take the average.",
        ),
        blank(
            "Worth of knowing x₁",
            v(0b01),
            vec![
                (predict([x1, 0]), "An unknown x₂ is not 0. It comes from each background row in turn."),
                (v(0b11), "That keeps only the row that agrees on x₁, which is conditional. Marginal uses both rows."),
                (first.clone(), "That is what x₁ adds to the base value. The worth is the average prediction itself."),
            ],
            "Copy row 1’s x₁ into both rows, predict both, and take the average.",
        ),
        blank(
            "SHAP value of x₁",
            game.value(0),
            vec![
                (first.clone(), "That is what x₁ adds by arriving first. Average it with what it adds after x₂."),
                (last.clone(), "That is what x₁ adds after x₂. Average it with what it adds by arriving first."),
                (&first + &last, "That is the total over both orders. Now divide by 2."),
                (whole(a * x1) / whole(2), "That leaves out x₁’s part in the last term."),
            ],
            "Find what x₁ adds in each of the two orders, and take the average.",
        ),
    ];
    let [none, one, two, all, first, last, value] =
        [v(0), v(1), v(2), v(3), first, last, game.value(0)].map(|number| Notation::Decimals.show(&number).exact);
    Solved {
        title: "A SHAP case",
        text: format!(
            "A model predicts {constant} + {a}x₁ + {b}x₂ + {both}x₁x₂. These two rows are the background. \
             Explain row 1 with marginal (interventional) SHAP."
        ),
        table: vec![line("Row", ["x₁", "x₂"]), line("1", rows[0]), line("2", rows[1])],
        blanks,
        key: format!(
            "The base value is {none}. The worth of x₁ is {one}, of x₂ {two}, and of both {all}. So x₁ adds {first} or {last}, \
             and its SHAP value is {value}."
        ),
    }
}

pub fn cs_shapley(generator: &mut Generator) -> Solved {
    let class = DEV_ROWS / 2;
    let (own, other) = (shuffled(vec![1, 2, 3], generator), shuffled(vec![2, 3, 4], generator));
    let hits = [[0, class], [own[0], other[0]], [own[1], other[1]], [4, other[2].min(3)]];
    let worth = |[own, other]: [usize; 2], of: usize| {
        let position = Position::of_hits(&[own as f64, other as f64], 0, of, Settings::default().base);
        Fraction::from_float(position.worth).unwrap_or_default()
    };
    let share = |count: usize, of: usize| whole(count) / whole(of);
    let game = Game::from_fn(2, |set| worth(hits[set], DEV_ROWS));
    let by_recall = Game::from_fn(2, |set| worth(hits[set], class));
    let plain = Game::from_fn(2, |set| share(hits[set].iter().sum(), DEV_ROWS));
    let [inside, outside] = hits[0b11];
    let blank = |label: &str, right, slips, otherwise| {
        (label.to_owned(), Wanted::Decimals(Expected { right, slips, otherwise }))
    };
    let recall = "Divide by all ten dev rows, not by the class’s five.";
    let blanks = vec![
        blank(
            "In-class accuracy with both",
            share(inside, DEV_ROWS),
            vec![(share(inside, class), recall), (plain.worths[0b11].clone(), "Count only the class’s own dev rows.")],
            "Divide the right answers in the class by the number of all dev rows.",
        ),
        blank(
            "Worth with both",
            game.worths[0b11].clone(),
            vec![
                (by_recall.worths[0b11].clone(), recall),
                (
                    worth([outside, inside], DEV_ROWS),
                    "The other way round: the other class’s accuracy is the exponent.",
                ),
                (
                    plain.worths[0b11].clone(),
                    "That is the plain accuracy. Multiply the in-class part by e to the other.",
                ),
            ],
            "Multiply the in-class accuracy by e to the power of the out-of-class accuracy.",
        ),
        blank(
            "Value of P",
            game.value(0),
            vec![
                (by_recall.value(0), recall),
                (plain.value(0), "That is Data Shapley, from plain accuracy. Use the worths."),
                (game.marginal(0, 0b00), "That is what P adds by arriving first. Average it with what P adds after Q."),
                (game.marginal(0, 0b10), "That is what P adds after Q. Average it with what P adds by arriving first."),
                (game.value(0) * whole(2), "That is the total over both orders. Now divide by 2."),
            ],
            "Work out all four worths to four places, and average what P adds in the two orders.",
        ),
    ];
    let show = |number: &Fraction| Notation::Measured.show(number).exact;
    let ([p, q, both], value) = ([1, 2, 3].map(|set| show(&game.worths[set])), show(&game.value(0)));
    let models = ["neither", "P", "Q", "both"].into_iter().zip(hits).map(|(name, hits)| line(name, hits));
    Solved {
        title: "A CS-Shapley case",
        text: "P and Q are the two training rows of one class; the other class’s rows are always there. Each model is \
               tested on five dev rows of each class. A coalition’s worth is its model’s in-class accuracy, times e to \
               the power of its out-of-class accuracy. Give three decimals, and do not normalise the value."
            .into(),
        table: std::iter::once(line("Trained with", ["Right in the class", "Right in the other"]))
            .chain(models)
            .collect(),
        blanks,
        key: format!(
            "With both, the in-class accuracy is {inside}/{DEV_ROWS}. The worths are 0, {p}, {q} and {both}, so the value \
             of P is ({p} + {both} − {q})/2 = {value}."
        ),
    }
}
