"""The local web page: requests in, JSON and files out. The browser holds the deck."""
