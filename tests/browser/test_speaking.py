"""The browser's language, and the setting that overrides it."""


def test_the_page_follows_the_browsers_language_until_another_is_chosen(device):
    tab = device(locale="es-MX").open()
    tab.choose("Ajustes")
    tab.hears("Ajustes")
    assert tab.page.locator("html").get_attribute("lang") == "es"
    tab.choose("Idioma")
    tab.hears("Language, English", "focus")
    assert tab.page.locator("html").get_attribute("lang") == "en"
    tab.choose("Language")
    tab.hears("Idioma, Español", "focus")
