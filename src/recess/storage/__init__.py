"""Players' saved data. It is versioned, written atomically, and safe with two windows.

A `Store` holds named bytes. A `DocumentStore` reads and writes typed documents in one.
`Saves` knows where each kind of document lives, and is what the app uses.
"""
