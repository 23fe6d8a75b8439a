//! Each preset does what it claims, under more than one seed of sampling.

use shapley_lab::lesson::removal::removals;
use shapley_lab::lesson::{PRESETS, Scene, preset};
use shapley_lab::options::Settings;
use shapley_lab::stats::{descending, mean, spearman};
use shapley_lab::valuation::ValueResult;

use crate::support::value;

struct Case {
    name: &'static str,
    scene: Scene,
    seed: u32,
}

impl Case {
    fn result(&self, method: &str, model: &str) -> ValueResult {
        let settings = Settings { method: method.into(), model: model.into(), seed: self.seed, ..Settings::default() };
        value(&self.scene.dataset().unwrap(), &settings, 1920)
    }

    fn values(&self, method: &str) -> Vec<f64> {
        self.result(method, "logistic").values()
    }

    /// The test accuracy that is lost with half of the points, under CS-Shapley and Data Shapley, and the two scores.
    fn removal(&self) -> [(f64, f64); 2] {
        let found =
            removals(self.name, &self.scene, &["cs", "tmc"].map(|method| self.values(method)), &Settings::default());
        [0, 1].map(|place| &found.as_ref().unwrap()[place]).map(|own| (own.curve[0] - own.curve[15], own.score))
    }

    fn favourite_classes(&self, method: &str) -> Vec<usize> {
        descending(&self.values(method))[..10].iter().map(|&row| self.scene.train[row].class).collect()
    }

    fn holds(mut self) -> bool {
        let cs = self.values("cs");
        let highest = cs.iter().copied().fold(0.0, f64::max);
        match self.name {
            "clean" => cs.iter().all(|&value| value > 0.0),
            "wrong-label" => {
                let ([own, rival], point) = (self.removal(), self.result("cs", "logistic").rows.swap_remove(29));
                let hurts_both = point.delta_in < Some(-0.01) && point.delta_out < point.delta_in;
                self.scene.train[29].class = 1;
                hurts_both
                    && own.1 > rival.1
                    && cs[29] < -0.3 * highest
                    && cs[..29].iter().all(|&value| value > 0.0)
                    && self.values("cs")[29] > 0.0
            }
            "overlap" => cs.iter().any(|&value| value < -0.3 * highest),
            "rare" => {
                let of = |class| {
                    (0..30).filter(|&row| self.scene.train[row].class == class).map(|row| cs[row]).collect::<Vec<_>>()
                };
                of(1).len() == 5 && (0.75..1.25).contains(&(mean(&of(1)) / mean(&of(0))))
            }
            "duplicates" => (27..30).all(|row| (cs[row] / cs[0] - 1.0).abs() < 0.1),
            "curved" => {
                let (line, curve) = (self.result("cs", "logistic"), self.result("cs", "svm"));
                line.score < 0.9 && curve.score > 0.999 && spearman(&cs, &curve.values()) < Some(0.7)
            }
            "cs-wins" => {
                let [own, rival] = self.removal();
                spearman(&cs, &self.values("tmc")) < Some(0.5) && own.0 > 1.5 * rival.0 && own.1 > rival.1 + 0.04
            }
            "cs-loses" => {
                let ([own, rival], favourites) = (self.removal(), self.favourite_classes("cs"));
                let theirs = self.favourite_classes("tmc");
                let one_class = theirs.iter().filter(|&&class| class == theirs[0]).count() >= 8;
                one_class && (0..3).all(|class| favourites.contains(&class)) && rival.0 > 0.25 && rival.1 > own.1 + 0.1
            }
            name => panic!("the claim of {name} has no test"),
        }
    }
}

#[test]
fn every_claim_holds() {
    let cases = PRESETS.iter().flat_map(|own| (0..3).map(move |seed| (own.name, own.draw, seed)));
    let fails = |&(name, draw, seed): &(_, shapley_lab::lesson::PresetDraw, _)| {
        !Case { name, scene: preset(name, draw.classes, draw.size, draw.seed).unwrap(), seed }.holds()
    };
    assert_eq!(cases.filter(fails).map(|(name, _, seed)| (name, seed)).collect::<Vec<_>>(), []);
}

/// What the lessons say against their own opening example.
#[test]
fn in_most_draws_data_shapley_wins_at_removal_and_a_wrong_label_harms_the_other_class_more() {
    let cases =
        (5..10).map(|draw| Case { name: "wrong-label", scene: preset("wrong-label", 2, 30, draw).unwrap(), seed: 0 });
    let mut losses = 0;
    for case in cases {
        let ([own, rival], point) = (case.removal(), case.result("cs", "logistic").rows.swap_remove(29));
        assert!(point.delta_out < point.delta_in);
        losses += usize::from(rival.1 > own.1);
    }
    assert!(losses >= 3, "{losses}");
}
