"""The tabs in the footer that switch between the pages of a player's progress."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from recess.app.context import Context
from recess.app.screens.base import (
    BODY,
    BUTTON_GAP,
    FOOTER,
    ICON_BUTTON_WIDTH,
    PAGER_WIDTH,
    Panel,
)
from recess.engine.simulation.geometry import Rect
from recess.engine.ui.widgets import Button, Widget

TAB_ROW = FOOTER.trimmed(left=ICON_BUTTON_WIDTH + BUTTON_GAP)
LIST_PAGER = Rect(BODY.right - PAGER_WIDTH, BODY.bottom - 58, PAGER_WIDTH, 60)
"""The tabs fill the footer, so a page with a long list has its pager here."""

FooterMaker = Callable[[Panel], list[Widget]]
"""Makes the widgets of a page's footer. `ProgressTabs.footer` is one."""


class _Tab(NamedTuple):
    """One tab, and the way to make its page."""

    label: str
    icon: str
    make_page: Callable[[], Panel]


class ProgressTabs:
    """A set of pages, each of which replaces the last when its tab is chosen."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._tabs: dict[type[Panel], _Tab] = {}

    def add(self, page: type[Panel], label: str, icon: str, *arguments: object) -> None:
        """Add a tab, whose page will be `page(context, *arguments)`."""
        self._tabs[page] = _Tab(label, icon, partial(page, self._context, *arguments))

    def open(self, page: type[Panel]) -> None:
        self._context.scenes.push(self._tabs[page].make_page())

    def footer(self, page: Panel) -> list[Widget]:
        """Make a page's Back button, and the tabs if there is more than one."""
        widgets: list[Widget] = [page.icon_back_button()]
        if len(self._tabs) == 1:
            return widgets
        cells = TAB_ROW.columns(len(self._tabs), BUTTON_GAP)
        for cell, (kind, tab) in zip(cells, self._tabs.items(), strict=True):
            switch = partial(self._switch, page, tab)
            is_open = kind is type(page)
            button = Button(cell, tab.label, switch, icon=tab.icon, chosen=is_open)
            widgets.append(button)
        return widgets

    def _switch(self, page: Panel, tab: _Tab) -> None:
        next_page = tab.make_page()
        self._context.scenes.replace(page, next_page)
        next_page.focus_on(tab.label)
