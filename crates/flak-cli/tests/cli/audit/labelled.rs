//! Clips rendered from the recipes of traceRERC/pse-test-media (J. B. Jordan, TRACE RERC, 2025; BSD-3-Clause), with
//! their author's verdicts. They are not part of the project.

use super::studio::Studio;

fn check_one_in(step: usize) {
    let (studio, folder) = (Studio::new(), crate::folder::test_data("flash"));
    let labels = std::fs::read_to_string(folder.join("labels.csv")).unwrap();
    let rows = Vec::from_iter(labels.lines().skip(1).step_by(step));
    let wrong = rows.iter().filter(|row| {
        let [file, standard, field, verdict] = Vec::from_iter(row.split(',')).try_into().unwrap();
        let path = folder.join(file);
        // These labels are for W3C's field, which is the default.
        let field = if standard == "wcag" { "" } else { field };
        let args = [path.to_str().unwrap(), "--standard", standard, "--field", field];
        studio.json(&args[..if field.is_empty() { 3 } else { 5 }])["verdict"] != verdict
    });
    assert_eq!(Vec::from_iter(wrong), Vec::<&&str>::new());
    assert!(!rows.is_empty());
}

#[test]
#[ignore = "needs FLAK_TEST_DATA"]
fn a_sample_of_the_third_party_clips_get_their_labels() {
    check_one_in(6);
}

#[test]
#[ignore = "needs FLAK_TEST_DATA, and takes minutes"]
fn every_labelled_clip_gets_its_label() {
    check_one_in(1);
}
