//! One small, valid input for each way to call the programs.

pub const PROGRAMS: [&str; 3] = ["takuzu", "mines", "manhattan"];

pub const SCRIPT: &str = "2\n1,1\n0\n1,2\n1\n2,2\n0\n2,1\n1\n";
pub const PUZZLE: &str = "1.1.\n....\n.00.\n...0\n";
pub const FIELD: &str = "3 6\n3.4..1\n2.21..\n888888\n";
pub const CITY: &str = "2 3\n0,0 0,1 0,2\n2,0 9,4 5,3\n";
pub const ROSALIND: &str = "1 2\n2 9 5\n-\n1 2\n4 3\n";
pub const MATRICES: &str = "2 9 5\n1 2\n4 3\n";

/// Each exercise with its input.
pub const EXERCISES: [(&str, &str); 3] =
    [("takuzu", SCRIPT), ("mines", FIELD), ("manhattan", CITY)];

/// The commands that read any ordinary form, with each kind of input.
pub const GRIDS: [(&str, &str); 5] = [
    ("takuzu solve", PUZZLE),
    ("mines", FIELD),
    ("manhattan", CITY),
    ("manhattan", ROSALIND),
    ("manhattan", MATRICES),
];
