"""The teacher's server. It is installed with the extra `class`.

A request goes to one of the `routes`, which reads its form, calls one of the
`services`, and renders one of the `templates`. The tables are in `models`, and
`application` puts it all together.

To add a column to the table of marks, see `services/reports/marks.py`.
"""
