mod dialogue;
mod forms;
mod generating;
mod grading;
mod library;
mod oracle;
mod playing;
mod solving;
