"""The web page. The browser holds the decks, and `api.dispatch` answers its requests.

Only `app`, `guards` and `server` know about HTTP, so that the rest can also run in a browser.
"""
