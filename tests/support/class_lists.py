"""A teacher's steps in importing a class list."""

import html
import re


def accept(teacher, preview, name):
    """Saves a list as its preview shows it."""
    people = html.unescape(re.search('name="people" value="(.*?)"', preview.text)[1])
    return teacher.submit("/teacher/enrol", name=name, people=people)
