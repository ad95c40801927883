"""What a class and its pupils have shown, with one module for each part of a report.

The screen, the print-out and the exports all use these figures. `pages` gathers the
parts for each page. To add a column to the table of marks, see `marks.columns_for`.
"""
