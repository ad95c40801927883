"""The arcade in a web page, under Pyodide. The JavaScript half is in `site`."""
