"""The drinking game's cards and its one-page table."""
