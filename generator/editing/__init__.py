"""What an editor such as the web page needs, besides HTTP."""
