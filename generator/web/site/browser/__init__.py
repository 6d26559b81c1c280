"""Python that runs only under Pyodide. Nothing imports it: the site's builder copies it there."""
