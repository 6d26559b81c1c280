"""Reads CSV, TSV, XLSX and ODS as nodes, and writes CSV, TSV and XLSX."""
