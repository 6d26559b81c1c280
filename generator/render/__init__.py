"""Pages in, PDF or PNG bytes out. Only this stage knows what a PDF is."""
