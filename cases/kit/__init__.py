"""Grades a class on the three exercises, and exports them to other graders."""
