//! Files as people save them, through the public reader. One binary, since each takes a while to link.

mod reading {
    mod cells;
    mod checks;
    mod cleaning;
    mod containers;
    mod declared;
    mod formats;
    mod frames;
    mod labels;
    mod layout;
    mod other_files;
    mod pictures;
    mod properties;
    mod released;
    mod roles;
    mod spellings;
    mod support;
    mod votes;
    mod workbooks;
}
