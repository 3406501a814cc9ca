mod dialogue;
mod grading;
mod library;
mod oracle;
