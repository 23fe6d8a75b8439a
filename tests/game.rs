//! Games, through the public interface. One binary, since each takes a while to link.

mod game {
    mod course;
    mod files;
    mod homework;
    mod lessons;
    mod numbers;
    mod properties;
    mod shap;
    mod support;
}
