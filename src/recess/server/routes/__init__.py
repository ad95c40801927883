"""The server's addresses, which docs/developers/interfaces.md lists.

A route reads its form, calls a service, and renders a page or redirects.
"""
