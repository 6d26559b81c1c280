"""CSV, TSV and XLSX to nodes and back."""
