"""A made-up language, which shows up text that is untranslated or will not fit."""

import re
from gettext import NullTranslations

ACCENTS = str.maketrans("aeiouyAEOncs", "åéîöüýÅÉÖñçš")
PLACEHOLDER = re.compile(r"(\{\w+\}|\[\[[a-z-]+\]\])")
GROWTH = 0.4
FILLER = " löñg" * 20


class PseudoLocale(NullTranslations):
    """Accents every message, and makes it about 40% longer, as many languages do."""

    def gettext(self, message):
        accented = ""
        length = 0
        for part in PLACEHOLDER.split(message):
            if part.startswith(("{", "[[")):
                accented += part
            else:
                accented += part.translate(ACCENTS)
                length += len(part)
        # The two quotation marks count towards the growth.
        filler_length = max(0, round(GROWTH * length) - 2)
        return f"«{accented}{FILLER[:filler_length].rstrip()}»"

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)
