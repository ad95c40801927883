"""Fills in a page's form by its labels, as a browser without JavaScript would."""

from collections import defaultdict
from html.parser import HTMLParser


class Menu:
    """A <select>, with the value of each option by its text."""

    def __init__(self, name, label):
        self.name = name
        self.label = label
        self.options = {}
        self.selected = None


class PageForm(HTMLParser):
    """The controls in a page's <main>, which must hold one form."""

    def __init__(self, browser, response):
        super().__init__()
        self.response = response
        self.buttons = {}
        self._browser = browser
        self._action = None
        self._inputs = []
        self._menus = []
        self._text = ""
        self._attributes = {}
        self.feed(response.text.partition("<main")[2])

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if tag == "form":
            self._action = attributes["action"]
        elif tag == "input":
            self._inputs.append(attributes)
        elif tag == "select":
            self._menus.append(Menu(attributes["name"], self._take_text()))
        elif tag in ("label", "option", "button"):
            self._text = ""
            self._attributes = attributes

    def handle_data(self, data):
        self._text += data

    def handle_endtag(self, tag):
        if tag == "button":
            label = self._attributes.get("aria-label", self._take_text())
            self.buttons[label] = self._attributes
        elif tag == "option":
            text = self._take_text()
            self._menus[-1].options[text] = self._attributes["value"]
            if "selected" in self._attributes:
                self._menus[-1].selected = text

    def shown(self, label):
        """Return what the menu with that label shows."""
        return self._menu(label).selected

    def choose(self, label, option):
        menu = self._menu(label)
        menu.selected = _starting_with(option, menu.options)
        return self

    def tick(self, label):
        boxes = [box for box in self._inputs if box.get("aria-label") == label]
        assert len(boxes) == 1, f"{len(boxes)} boxes are labelled {label!r}"
        boxes[0]["checked"] = None
        return self

    def offers(self, button):
        return any(text.startswith(button) for text in self.buttons)

    def press(self, button):
        """Submit the form, and return the next page's."""
        pressed = self.buttons[_starting_with(button, self.buttons)]
        fields = defaultdict(list)
        for control in (*self._inputs, pressed):
            is_unticked = control.get("type") == "checkbox" and "checked" not in control
            if "name" in control and not is_unticked:
                fields[control["name"]].append(control["value"])
        for menu in self._menus:
            fields[menu.name].append(menu.options[menu.selected])
        # An empty file makes it multipart, as the forms are.
        response = self._browser.post(
            pressed.get("formaction", self._action),
            data=fields,
            files={"none": ("", b"")},
        )
        return PageForm(self._browser, response)

    def _menu(self, label):
        menus = [menu for menu in self._menus if menu.label.startswith(label)]
        assert len(menus) == 1, (
            f"{label!r} is not one of {[menu.label for menu in self._menus]}"
        )
        return menus[0]

    def _take_text(self):
        text = " ".join(self._text.split())
        self._text = ""
        return text


def _starting_with(start, texts):
    found = [text for text in texts if text.startswith(start)]
    assert len(found) == 1, f"{start!r} is not one of {list(texts)}"
    return found[0]
