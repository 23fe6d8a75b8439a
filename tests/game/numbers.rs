use shapley_lab::game::{Game, Quantity, parse};

use super::support::*;

#[test]
fn numbers_are_read_as_people_type_them() {
    let typed = ["-2", "−2", "+4", "0.25", ".5", "5.", "2,5", "0,125", " 7 / 3 ", "1.5/-2", "2e3", "1E-2", "-0"];
    let meant = ["-2", "-2", "4", "1/4", "1/2", "5", "5/2", "1/8", "7/3", "-3/4", "2000", "1/100", "0"];
    assert_eq!(typed.map(|text| parse(text).unwrap().to_string()), meant);
}

#[test]
fn a_refused_number_says_why() {
    let long = "9".repeat(501);
    let cases = [
        ("", "missing"),
        ("1/0", "divides by zero"),
        ("1,000", "Write 1000 or 1.000"),
        ("1 200/3", "two ways"),
        ("1e501", "exponent"),
        (&long, "limit of 500"),
    ];
    let unreadable = ["abc", "-", "7/", "1/2/3", "1.2.3", "--1", "1_0", "NaN", "inf", "1e", "1 200", "½2", "1.5 1/2"];
    for (text, cause) in cases.into_iter().chain(unreadable.map(|text| (text, "is not a number"))) {
        assert!(parse(text).unwrap_err().message.contains(cause), "{text}");
    }
}

#[test]
fn decimals_say_when_they_are_rounded() {
    let cases = [
        ("0", "0", false),
        ("1200", "1200", false),
        ("-7/6", "-1.167", true),
        ("1/8", "0.125", false),
        ("0.99999", "1", true),
        ("-1/30000", "-3.333e-5", true),
        ("25e399", "2.5e400", false),
    ];
    for (text, decimal, rounded) in cases {
        let shown = Quantity::from(parse(text).unwrap());
        assert_eq!((shown.decimal.as_str(), shown.rounded), (decimal, rounded));
    }
}

#[test]
fn huge_worths_stay_exact() {
    let huge = game("0 1 0 1e400");
    let half = format!("5{}", "0".repeat(399));
    let sum = &huge.shapley()[0] + &huge.shapley()[1];
    assert_eq!(sum / parse("2").unwrap(), parse(&half).unwrap());
    assert_eq!(&huge.shapley()[0] - &huge.shapley()[1], parse("1").unwrap());
    assert_eq!(huge.walkthrough(0).unwrap().value.float, None);
}

#[test]
fn a_game_that_would_take_minutes_to_add_is_refused() {
    let worths: Vec<String> = (0..1024).map(|step| format!("1/{}", 1_000_000_007_u64 + step)).collect();
    assert!(Game::typed(&worths).unwrap_err().message.contains("denominators"));
}

#[test]
fn fractions_are_read_as_they_are_printed() {
    let typed = ["⅓", "-⅔", "1 1/2", "1½", "−2 ¾", "-0 1/2", "1⁄6", "- 1/2"];
    let meant = ["1/3", "-2/3", "3/2", "3/2", "-11/4", "-1/2", "1/6", "refused"];
    assert_eq!(typed.map(|text| parse(text).map_or("refused".into(), |number| number.to_string())), meant);
}

#[test]
fn a_game_in_decimals_is_answered_in_decimals() {
    let lesson = game("0 12.75 18.1 18.1 30.2 30.2 30.2 30.2").lesson().unwrap();
    assert_eq!(exact(&lesson.order_means), "4.25 6.925 19.025");
    assert_eq!(exact(lesson.walkthroughs[0].terms.iter().map(|term| &term.weight)), "1/3 1/6 1/6 1/3");
    let third = &game("0 0 0 0 0 0 0 0.1").lesson().unwrap().order_means[0];
    assert_eq!((third.exact.as_str(), third.decimal.as_str(), third.decimal_first), ("1/30", "0.033", true));
    assert_eq!(exact(&game("0 0.5 ⅓ 1").worths()), "0 1/2 1/3 1");
}
