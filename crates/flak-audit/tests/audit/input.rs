//! What is refused.

use flak_audit::{Audit, Channels, Error, Frame, Matrix, Options, Range, Subsampling};

#[test]
fn empty_and_huge_frames_are_refused() {
    for (width, height) in [(0, 10), (10, 0), (16_385, 1), (16_384, 16_384), (u32::MAX, u32::MAX)] {
        let audit = Audit::new(width, height, Options::default()).unwrap_err();
        for error in [audit, Frame::packed(width, height, Channels::Rgb, &[]).unwrap_err()] {
            assert!(matches!(error, Error::Size { width: w, height: h, .. } if (w, h) == (width, height)), "{error}");
        }
    }
}

#[test]
fn a_field_must_fit_in_the_frame() {
    for field in [[0, 5], [21, 5], [5, 11], [u32::MAX; 2]] {
        let refused = Audit::new(20, 10, Options::default().with_field(field[0], field[1]));
        assert!(matches!(refused, Err(Error::Field { field: given, frame: [20, 10], .. }) if given == field));
    }
}

#[test]
fn a_buffer_of_the_wrong_length_is_refused() {
    let bytes = |frame: Result<Frame, Error>| match frame {
        Err(Error::Bytes { expected, found, .. }) => (expected, found),
        other => panic!("{other:?}"),
    };
    assert_eq!(bytes(Frame::packed(2, 2, Channels::Rgb, &[0; 11])), (12, 11));
    assert_eq!(bytes(Frame::packed(2, 2, Channels::Rgb, &[0; 16])), (12, 16));
    assert_eq!(bytes(Frame::padded(2, 2, Channels::Rgba, &[0; 14], 7)), (8, 7));
    assert_eq!(bytes(Frame::padded(2, 2, Channels::Rgba, &[0; 8], usize::MAX)), (usize::MAX, 8));
    let odd = Frame::yuv(3, 3, [&[0; 9], &[0; 4], &[0; 1]], Subsampling::Yuv420, Matrix::Bt709, Range::Full);
    assert_eq!(bytes(odd), (4, 1));
}

#[test]
fn a_refused_frame_leaves_the_audit_as_it_was() {
    let mut audit = Audit::new(1, 1, Options::default()).unwrap();
    let [black, white] = [&[0; 3], &[255; 3]].map(|pixel| Frame::packed(1, 1, Channels::Rgb, pixel).unwrap());
    assert!(matches!(audit.push(f64::NAN, &white), Err(Error::Time { .. })));
    audit.push(5.0, &black).unwrap();
    let before = audit.verdict();

    assert!(matches!(audit.push(4.0, &white), Err(Error::TimeWentBack { time: 4.0, previous: 5.0, .. })));
    assert!(matches!(audit.push(1e9, &white), Err(Error::Time { time: 1e9, .. })));
    let wide = Frame::packed(2, 1, Channels::Rgb, &[255; 6]).unwrap();
    assert!(matches!(audit.push(6.0, &wide), Err(Error::SizeChanged { expected: [1, 1], found: [2, 1], .. })));

    assert_eq!(audit.verdict(), before);
    assert_eq!(audit.push(5.1, &white).unwrap().luminance.flashes, 0.5);
}

#[test]
fn a_clock_that_stands_still_is_refused_after_a_thousand_frames() {
    let mut audit = Audit::new(1, 1, Options::default()).unwrap();
    let frame = Frame::packed(1, 1, Channels::Rgb, &[0; 3]).unwrap();
    assert_eq!(
        (0..2000).position(|_| matches!(audit.push(0.0, &frame), Err(Error::Rate { time: 0.0, .. }))),
        Some(1000)
    );
}
