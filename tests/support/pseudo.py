from gettext import NullTranslations
from re import split

ACCENTS = str.maketrans("aeiouyAEOncs", "åéîöüýÅÉÖñçš")


class PseudoLocale(NullTranslations):
    """Accents every message and makes it about 40% longer, as many real languages are."""

    def gettext(self, message):
        parts = split(r"(\{\w+\}|\[\[[a-z-]+\]\])", message)
        words = "".join(
            part if part.startswith(("{", "[[")) else part.translate(ACCENTS)
            for part in parts
        )
        extra = round(
            0.4 * sum(len(part) for part in parts if not part.startswith(("{", "[[")))
        )
        return f"«{words}{(' löñg' * 20)[: max(0, extra - 2)].rstrip()}»"

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)
