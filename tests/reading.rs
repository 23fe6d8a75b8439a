//! Files as people save them, through the public reader. One binary, since each takes a while to link.

mod reading {
    mod cells;
    mod checks;
    mod containers;
    mod declared;
    mod formats;
    mod layout;
    mod other_files;
    mod properties;
    mod roles;
    mod spellings;
    mod support;
    mod workbooks;
}
