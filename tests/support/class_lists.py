"""A teacher's steps in importing a class list, and in filling a Canvas gradebook."""

import html

from tests.support.forms import PageForm


def accept(teacher, preview, name):
    """Save a list as its preview shows it."""
    assert name in html.unescape(preview.text)
    return PageForm(teacher, preview).press("Save").response


def download_gradebook(teacher, matches):
    """Take the Canvas file as its page of matches shows it."""
    return PageForm(teacher, matches).press("Download").response
