"""The server's addresses, which docs/teachers/commands.md lists.

A route reads its form, calls a service, and renders a page or redirects.
"""
