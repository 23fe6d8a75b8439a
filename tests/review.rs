//! The label review and Data-OOB, against planted faults, closed forms and brute force.

mod review {
    mod advice;
    mod close_up;
    mod degenerate;
    mod out_of_bag;
    mod ranking;
    mod support;
}
