"""What is asked: lessons, the questions that they make, and their explanations.

A `Lesson` has stages, a stage has drills, and a `Drill` makes questions by filling a
form, such as `a × b`, with numbers. The built-in lessons are declared in `grades`.
"""
