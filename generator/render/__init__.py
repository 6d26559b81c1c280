"""Pages in, PDF or PNG bytes out. Only this stage touches a canvas."""
