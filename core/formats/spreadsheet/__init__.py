"""CSV files, workbooks and pasted rows."""
