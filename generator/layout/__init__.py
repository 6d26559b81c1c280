"""Games in, frames out. Nothing here knows about sheets or PDF."""
