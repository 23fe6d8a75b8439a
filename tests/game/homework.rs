//! Each question is solved here from what a student sees.

use shapley_lab::game::{Homework, Mark, Question};

fn column(question: &Question, place: usize) -> Vec<f64> {
    question.table[1..].iter().map(|line| line[place].parse().unwrap_or(0.0)).collect()
}

/// The table lists A, B, C, A+B, A+C, B+C and all.
fn shapley(v: &[f64]) -> [f64; 3] {
    [0, 1, 2].map(|i| {
        let (singles, pairs) = (v[..3].iter().sum::<f64>() - v[i], v[3..6].iter().sum::<f64>() - v[5 - i]);
        (v[i] + v[6] - v[5 - i]) / 3.0 + (pairs - singles) / 6.0
    })
}

fn numbers_in(text: &str) -> Vec<f64> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn missing_worth(question: &Question) -> f64 {
    let words: Vec<&str> = question.text.split([' ', ',']).collect();
    let (above, below) = words[6].split_once('/').unwrap_or((words[6], "1"));
    let value = above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap();
    let hidden = question.table[1..].iter().position(|line| line[1] == "?").unwrap();
    let fits = |&worth: &f64| {
        let mut worths = column(question, 1);
        worths[hidden] = worth;
        (shapley(&worths)["ABC".find(words[4]).unwrap()] - value).abs() < 1e-9
    };
    (0..50).map(f64::from).find(fits).unwrap()
}

fn broken_axioms(question: &Question) -> Vec<&'static str> {
    let games = [1, 2, 3].map(|place| column(question, place));
    let any = |fails: &dyn Fn(&[f64], usize) -> bool| games.iter().any(|v| (0..3).any(|i| fails(v, i)));
    let others = |i: usize| ((i + 1) % 3, (i + 2) % 3);
    let twins = |v: &[f64], (j, k): (usize, usize)| v[j] == v[k] && v[5 - j] == v[5 - k];
    let failures = [
        ("Efficiency", any(&|v, _| v[7..].iter().sum::<f64>() != v[6])),
        ("Symmetry", any(&|v, i| twins(v, others(i)) && v[7 + others(i).0] != v[7 + others(i).1])),
        ("Null player", any(&|v, i| v[i] == 0.0 && v[6] == v[5 - i] && v[7 + i] != 0.0)),
        ("Additivity", (7..10).any(|line| games[0][line] + games[1][line] != games[2][line])),
    ];
    failures.into_iter().filter(|failure| failure.1).map(|failure| failure.0).collect()
}

#[test]
fn right_answers_are_marked_right_and_slips_get_their_hints() {
    for seed in 0..100 {
        let homework = Homework::new(seed);
        let questions = homework.questions();
        let mark = |question, blank, answer: f64| homework.mark(question, blank, &format!("{answer:.3}"));
        let right = |question, answers: &[f64]| {
            for (blank, &answer) in answers.iter().enumerate() {
                assert_eq!(mark(question, blank, answer), Mark::Right, "{seed} {question} {blank}");
                for off in [0.02, 0.001, -0.001] {
                    assert!(matches!(mark(question, blank, answer + off), Mark::Wrong(_)), "{seed} {question} {blank}");
                }
            }
        };
        let hints =
            |mark, words: &str| assert!(matches!(&mark, Mark::Wrong(hint) if hint.contains(words)), "{seed} {mark:?}");

        right(0, &shapley(&column(&questions[0], 1)));
        hints(mark(0, 0, 6.0 * shapley(&column(&questions[0], 1))[0]), "divide by 6");
        right(1, &[missing_worth(&questions[1])]);
        hints(mark(1, 0, -missing_worth(&questions[1])), "sign");

        let accepted =
            questions[2].blanks[0].choices.iter().filter(|choice| homework.mark(2, 0, choice) == Mark::Right);
        assert_eq!(accepted.collect::<Vec<_>>(), broken_axioms(&questions[2]), "{seed}");

        let (model, x1, x2) = (numbers_in(&questions[3].text), column(&questions[3], 1), column(&questions[3], 2));
        let f = |i: usize, j: usize| model[0] + model[1] * x1[i] + model[2] * x2[j] + model[3] * x1[i] * x2[j];
        let [base, first, second] = [f(1, 1), f(0, 1), f(1, 0)].map(|other| (f(0, 0) + other) / 2.0);
        right(3, &[base, first, (first - base + f(0, 0) - second) / 2.0]);
        hints(mark(3, 1, f(0, 0)), "conditional");

        let (own, other) = (column(&questions[4], 1), column(&questions[4], 2));
        let v = |model: usize| own[model] / 10.0 * (other[model] / 10.0).exp();
        right(4, &[own[3] / 10.0, v(3), (v(1) - v(0) + v(3) - v(2)) / 2.0]);
        hints(mark(4, 0, own[3] / 5.0), "all ten");
    }
}

#[test]
fn an_answer_is_marked_in_every_place_that_was_typed_or_asked_for() {
    let has_thirds =
        |seed: &u32| (shapley(&column(&Homework::new(*seed).questions()[0], 1))[0].fract() - 0.333).abs() < 1e-3;
    let homework = Homework::new((0..100).find(has_thirds).unwrap());
    let units = shapley(&column(&homework.questions()[0], 1))[0].trunc();
    let is_right = |places: &str| homework.mark(0, 0, &format!("{units}.{places}")) == Mark::Right;
    assert_eq!(["33", "333", "3333", "3", "330", "336"].map(is_right), [true, true, true, false, false, false]);

    let (own, other) = (column(&homework.questions()[4], 1), column(&homework.questions()[4], 2));
    let worth = own[3] / 10.0 * (other[3] / 10.0).exp();
    let two_places_will_do = format!("{worth:.2}0") == format!("{worth:.3}");
    assert_eq!(homework.mark(4, 1, &format!("{worth:.2}")) == Mark::Right, two_places_will_do);
}
