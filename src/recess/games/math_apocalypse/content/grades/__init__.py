"""The built-in lessons, with a module for each grade.

To add a lesson, copy one in its grade's `LESSONS`, which is in the order of the map.
`builders` says what each keyword means.
"""
