use super::support::*;

#[test]
fn a_game_is_read_however_it_was_saved() {
    let files = [
        "coalition,worth\n,0\nZoë,1\nBo Li,2.5\nZoë+Bo Li,7/2",
        "\u{feff}Coalition;Worth\r\nZoë + Bo Li;3,5\r\n\r\nBo Li;2,5\r\nZoë;1\r\n;0\r\n",
        "coalition\tworth\n\t0\nZoë\t1\nBo Li\t2,5\nBo Li+Zoë\t3.5",
        "∅,0\nZoë,1\nBo Li,\"2,5\"\nZoë+Bo Li,3.5",
    ];
    for file in files {
        let roster = game_file(file).unwrap();
        assert_eq!(roster.names, ["Zoë", "Bo Li"], "{file}");
        assert_eq!(values(&roster.game), "1 5/2", "{file}");
    }
}

#[test]
fn a_fault_is_named_with_its_line_or_coalition() {
    let cases = [
        (",0\nA,1\nB,2", "The worth of “A+B” is missing"),
        ("A,1\nB,2\nA+B,3", "The worth of the empty coalition is missing"),
        (",0\nA,1\nB,2\nA+B,3\nB+A,3", "Lines 5 and 6 both give the worth of “A+B”"),
        (",0\nA,one", "Line 3: “one” is not a number"),
        (",0\nA,", "Line 3: A number is missing"),
        (",0\nA,2,5\nB,1\nA+B,4", "Line 3: There are more than two cells"),
        (",0\nA+A,1", "names “A” twice"),
        (",0\nA+,1", "no name"),
        (",0\nA,1", "at least 2 players"),
        ("", "at least 2 players"),
        ("A+B+C+D+E+F+G+H+I+J+K,1", "“K” is one player more than the limit of 10"),
    ];
    for (lines, cause) in cases {
        let refusal = game_file(&format!("coalition,worth\n{lines}")).unwrap_err().message;
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn coalitions_are_read_as_textbooks_write_them() {
    let files = [
        "coalition,worth\nnobody,0\nA,1\nB,2\nAB,7",
        "{},0\n{A},1\n{B},2\n{A,B},7",
        "{A,B},7\n{},0\n{A},1\n{B},2",
        "S,v\n∅,0\n{A},1\n{B},2\n\"{B, A}\",7",
        "coalition\tworth\nNone\t0\n{A}\t1\n{B}\t2\n{A, B}\t7",
        "v(∅);0\nv({A});1\nv({B});2\nv({A,B});7",
        ",0\nA,1\nB,2\na+b,7",
        "empty,0\nA,1\nB,2\nA and B,7",
    ];
    for file in files {
        let roster = game_file(file).unwrap_or_else(|refusal| panic!("{file}: {}", refusal.message));
        assert_eq!((roster.names.join(" "), values(&roster.game)), ("A B".into(), "3 4".into()), "{file}");
    }
    assert!(game_file(",0\nA,1\nB,2\nC,3\nAB,4\nAC,5\nABC,6").unwrap_err().message.contains("“B+C” is missing"));
    assert!(game_file(",0\nAnn,1\nann,2").unwrap_err().message.contains("“Ann+ann” is missing"));
}

#[test]
fn a_name_that_looks_like_a_spelling_stays_a_name() {
    for names in [["Ann", "ann"], ["nobody", "AB"], ["{A}", "A"]] {
        let [one, other] = names;
        assert_eq!(game_file(&format!(",0\n{one},1\n{other},2\n{one}+{other},7")).unwrap().names, names);
    }
}
